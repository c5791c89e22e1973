@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.smell.SmellPages
@import dev.patchwright.ui.smell.Smells
@import java.util.List
@param Frame frame
@param SmellPages.Report view
!{var smells = view.smells(); var total = smells.total();}
@template.layout(frame = frame, title = "Smells", content = @`
  <header class="heading">
    <div>
      <h1>Healing is a smell</h1>
      <p class="lead">A scraper that keeps breaking wants a sturdier source, and many that break together have one cause.</p>
    </div>
    <nav class="periods" aria-label="Period">
      @for(var period : List.of("7d", "30d", "90d"))
        <a href="/smells?since=${period}" aria-current="${period.equals(view.period()) ? "page" : null}">${period.replace("d", " days")}</a>
      @endfor
    </nav>
  </header>
  <dl class="figures">
    <div><dt>Breakages</dt><dd>${Words.number(total.breakages())}</dd></div>
    <div><dt>Still open</dt><dd>${Words.number(total.open())}</dd></div>
    <div><dt>Time in repair, added up</dt><dd>${total.breakages() == 0 ? "0" : Words.span(total.inRepair())}</dd></div>
    <div><dt>Spend</dt><dd>@template.part.spend(total.cost())</dd></div>
  </dl>
  <div class="halves">
    <section>
      <h2>One cause, many sources</h2>
      @for(var incident : smells.incidents())
        <article class="smell">
          <h3>${Words.count(incident.members().stream().map(Smells.Member::source).distinct().count(), "source")} <small>first broke @template.part.time(incident.began())</small></h3>
          @if(!incident.hosts().isEmpty())<p>The same host: <b>${Words.list(incident.hosts())}</b></p>@endif
          @if(!incident.deadSelectors().isEmpty())<p>The same dead selector: @for(var selector : incident.deadSelectors())<code>${selector}</code> @endfor</p>@endif
          @template.smell.toll(incident.toll())
          <p class="members">
            @for(var member : incident.members())
              !{var badge = Badge.of(member.state());}
              <a class="pill" href="/repairs/${member.repair()}" title="${badge.text()}">@template.part.badge(new Badge(member.source(), badge.tone()))</a>
            @endfor
          </p>
        </article>
      @else
        <p class="nothing">No two sources broke for one cause.</p>
      @endfor
    </section>
    <section>
      <h2>Keeps needing repair</h2>
      @for(var repeater : smells.repeaters())
        <article class="smell">
          <h3><a href="/sources/${repeater.source()}">${repeater.source()}</a> <small>last broke <a href="/repairs/${repeater.lastRepair()}">@template.part.time(repeater.lastBroke())</a></small></h3>
          @template.smell.toll(repeater.toll())
        </article>
      @else
        <p class="nothing">No source broke three times or more.</p>
      @endfor
    </section>
  </div>
`)
