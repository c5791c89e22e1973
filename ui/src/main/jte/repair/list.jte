@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.repair.Queue
@param Frame frame
@param Queue view
@template.layout(frame = frame, title = "Repairs", watch = "", content = @`
  <header class="heading"><h1>Repairs</h1></header>
  <section id="open" hx-swap-oob="true">
    <h2>Open <small>${Words.number(view.open().size())}</small></h2>
    @if(view.open().isEmpty())
      <p class="nothing">Nothing is waiting for you.</p>
    @else
      @template.repair.rows(view.open())
    @endif
  </section>
  <section id="ended" hx-swap-oob="true">
    <h2>Ended lately</h2>
    @if(view.ended().isEmpty())
      <p class="nothing">No repair has ended yet.</p>
    @else
      @template.repair.rows(view.ended())
    @endif
  </section>
`)
