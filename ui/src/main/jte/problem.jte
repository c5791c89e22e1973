@import dev.patchwright.ui.http.Problem
@param Problem view
@template.shell(title = view.title(), body = @`
  <main class="alone">
    @template.part.brand()
    <h1>${view.title()}</h1>
    <p>${view.detail()}</p>
    <p><a href="/">Back to the sources</a></p>
  </main>
`)
