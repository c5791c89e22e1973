@import dev.patchwright.core.drift.Outcome
@import dev.patchwright.core.source.Origin
@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.source.Profile
@param Frame frame
@param Profile view
!{var source = view.source(); var settings = source.settings(); var path = view.path();}
@template.layout(frame = frame, title = source.name(), watch = source.name(), content = @`
  <header id="heading" class="heading" hx-swap-oob="true">
    <div>
      <p class="crumb"><a href="/">Sources</a> / <a href="${settings.request().url()}" rel="noreferrer">${Words.address(settings.request().url())}</a></p>
      <h1>${source.name()}</h1>
    </div>
    @if(frame.mayAct() && settings.origin() != Origin.ELSEWHERE)
      <div class="inline">
        @if(settings.every() != null || settings.paused())
          <button id="pause" hx-post="${path}/${settings.paused() ? "resume" : "pause"}">${settings.paused() ? "Resume" : "Pause"}</button>
        @endif
        <button id="check" class="strong" hx-post="${path}/check">Check now</button>
      </div>
    @endif
  </header>
  <div id="health" hx-swap-oob="true">
    <dl class="figures">
      <div><dt>Health</dt><dd>@template.part.badge(Badge.of(source.health()))</dd></div>
      <div><dt>Records served</dt><dd>${Words.number(source.published().count())} @template.part.spark(source.health().counts())</dd></div>
      <div><dt>Last good run</dt><dd>@template.part.time(source.published().at())</dd></div>
      <div><dt>Checked</dt><dd>${view.schedule()}</dd></div>
    </dl>
    @if(source.health().outcome() != Outcome.HEALTHY || source.openRepair() != null)
      <p class="note amber alarm">
        <span>${source.health().reason()}</span>
        @if(source.openRepair() != null)<a class="button" href="/repairs/${source.openRepair()}">Open the repair</a>@endif
      </p>
    @endif
  </div>
  <div class="split">
    <div>
      <div id="held-back" hx-swap-oob="true">
        @if(view.output().heldBack() != null && view.output().heldBack().total() > 0)
          <section>
            <h2>Held back <small>what the parser read from the changed page</small></h2>
            @template.part.records(view.output().heldBack(), "Records held back")
            @if(frame.mayAct())@template.repair.settle(view.settlement())@endif
          </section>
        @endif
      </div>
      <div id="browser" hx-swap-oob="true">
        @if(!view.browserRuns().isEmpty())@template.source.browser(view.browserRuns())@endif
      </div>
      <section id="records" hx-swap-oob="true">
        <h2>Records <small>known by ${Words.list(source.evidence().key().fields())}@if(!source.evidence().retired().isEmpty()); retired: ${Words.list(source.evidence().retired())}@endif</small>
          <span class="aside"><a href="${path}/records.csv">CSV</a> <a href="${path}/records.json">JSON</a></span>
        </h2>
        @template.part.records(view.output().served(), "Records")
      </section>
      <section id="versions" hx-swap-oob="true">@template.source.versions(frame, view)</section>
      <div id="repairs" hx-swap-oob="true">
        @if(!view.repairs().isEmpty())<section><h2>Repairs</h2>@template.repair.rows(view.repairs(), false)</section>@endif
      </div>
      <section id="checks" hx-swap-oob="true">
        <h2>Checks</h2>
        @if(view.checks().isEmpty())<p class="nothing">Not checked since it was added.</p>@endif
        <ul class="entries">
          @for(var check : view.checks())
            <li>
              @template.part.badge(Badge.of(check))
              <span title="${check.judgement().reason()}">${check.judgement().reason()}</span>
              <span class="aside">${Words.count(check.count(), "row")} · @template.part.time(check.at())</span>
            </li>
          @endfor
        </ul>
      </section>
    </div>
    <aside>
      <section id="auto-merge" hx-swap-oob="true">@template.source.autoMerge(frame, source)</section>
      <section id="settings" hx-swap-oob="true">@template.source.settings(frame, view)</section>
      <section id="log" hx-swap-oob="true"><h2>Log</h2>@template.part.log(view.events())</section>
    </aside>
  </div>
`)
