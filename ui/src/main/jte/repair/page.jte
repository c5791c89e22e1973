@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.repair.Card
@param Frame frame
@param Card view
!{var repair = view.repair();}
@template.layout(frame = frame, title = "Repair of " + repair.source(), watch = repair.source(), content = @`
  <header class="heading">
    <div>
      <p class="crumb"><a href="/repairs">Repairs</a> / ${repair.id()}</p>
      <h1>@if(view.source() == null)${repair.source()} <small>deleted</small>@else<a href="/sources/${repair.source()}">${repair.source()}</a>@endif</h1>
    </div>
  </header>
  <div class="split">
    @template.repair.card(frame, view)
    <aside id="stages" hx-swap-oob="true">
      <h2>What happened</h2>
      @template.part.log(view.events(), view)
    </aside>
  </div>
`)
