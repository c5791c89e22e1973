@import dev.patchwright.ui.page.SignInPages
@param SignInPages.Form view
@template.shell(title = "Sign in", body = @`
  <main class="alone">
    @template.part.brand()
    <h1>It won’t ship a fix that it can’t prove.</h1>
    <form id="sign-in" class="stack" method="post" action="${view.action()}">
      @if(view.refused())
        <p class="note amber" role="alert">That token is not known, or that link has been used or has expired.</p>
      @endif
      <label>Your token <input name="token" type="password" autocomplete="current-password" required autofocus></label>
      <input type="hidden" name="link" value="false">
      <button class="primary">Sign in</button>
      <p class="hint">The first operator’s token is <code>PATCHWRIGHT_TOKEN</code>, or the token file that the server named when it started.</p>
    </form>
  </main>
`)
