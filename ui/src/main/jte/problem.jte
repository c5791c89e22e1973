@import dev.patchwright.ui.http.Problem
@param Problem view
@template.shell(title = view.title(), body = @`
  <main class="alone">
    <a class="brand" href="/"><img src="/assets/mark.svg" alt="" width="22" height="22">Patchwright</a>
    <h1>${view.title()}</h1>
    <p>${view.detail()}</p>
    <p><a href="/">Back to the sources</a></p>
  </main>
`)
