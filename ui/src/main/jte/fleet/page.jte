@import dev.patchwright.core.model.Dollars
@import dev.patchwright.core.repair.State
@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.fleet.Fleet
@import dev.patchwright.ui.page.Frame
@param Frame frame
@param Fleet view
@template.layout(frame = frame, title = "Sources", watch = "", content = @`
  <header class="heading">
    <h1>Sources</h1>
    @if(frame.mayAct())<a class="button strong" href="/add">Add a source</a>@endif
  </header>
  !{long ready = view.inState(State.AWAITING_APPROVAL); long stuck = view.inState(State.NEEDS_EXAMPLES, State.UNPROVEN);}
  <dl id="figures" class="figures" hx-swap-oob="true">
    <div><dt>Healthy</dt><dd>${Words.number(view.healthy())} <small>of ${Words.number(view.sources())}</small></dd></div>
    <div><dt>Fixes to approve</dt><dd><a class="${ready > 0 ? "ready" : null}" href="/repairs">${Words.number(ready)}</a></dd></div>
    <div><dt>Repairs that need help</dt><dd><a class="${stuck > 0 ? "amber" : null}" href="/repairs">${Words.number(stuck)}</a></dd></div>
    <div><dt>Spend in 30 days</dt><dd>@template.part.spend(view.totalSpend())</dd></div>
  </dl>
  <form class="search" role="search" action="/" hx-get="/" hx-trigger="input delay:120ms, submit" hx-swap="none" hx-replace-url="true" hx-sync="#live:replace">
    <input type="search" name="q" value="${view.search()}" aria-label="Search the sources" placeholder="Search by name, address or health" autocomplete="off">
  </form>
  <div id="fleet" hx-swap-oob="true">
    @if(view.sources() == 0)
      <div class="waiting">
        <h2>No source is watched yet</h2>
        <p>An address and a few example rows are enough to add one. Patchwright writes its parser, and shows you the records first.</p>
      </div>
    @elseif(view.shown().isEmpty())
      <p class="nothing">No source matches.</p>
    @else
      <table class="fleet">
        <thead><tr><th scope="col">Source</th><th scope="col">Health</th><th scope="col">Repair</th><th scope="col">Rows</th><th scope="col">Spend</th><th scope="col">Last good run</th></tr></thead>
        <tbody>
        @for(var source : view.shown())
          !{var repair = view.repairOf(source); var spend = view.spend().get(source.name());}
          <tr>
            <th scope="row"><a id="source-${source.name()}" href="/sources/${source.name()}">${source.name()}</a><small>${Words.address(source.settings().request().url())}</small></th>
            <td title="${source.health().reason()}">@template.part.badge(Badge.of(source.health()))@if(source.settings().paused()) <small>· paused</small>@endif</td>
            <td>@if(repair != null)<a class="pill" href="/repairs/${repair.id()}">@template.part.badge(Badge.of(repair.state()))</a>@endif</td>
            <td class="rows">@template.part.spark(source.health().counts()) <span>${Words.number(source.published().count())}</span></td>
            <td class="spend">@if(spend != null)${Dollars.format(spend.usd())}@endif</td>
            <td>@template.part.time(source.published().at())</td>
          </tr>
        @endfor
        </tbody>
      </table>
      <nav class="pager" aria-label="Pages">
        <span>${Words.count(view.found(), "source")}@if(view.pages() > 1), page ${view.page()} of ${view.pages()}@endif</span>
        @if(view.page() > 1)<a class="button" href="${view.pathOfPage(view.page() - 1)}">Previous</a>@endif
        @if(view.page() < view.pages())<a class="button" href="${view.pathOfPage(view.page() + 1)}">Next</a>@endif
      </nav>
    @endif
  </div>
`)
