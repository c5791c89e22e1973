@import dev.patchwright.core.browse.BrowserRun
@import dev.patchwright.core.browse.FailureGroup
@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@import java.util.List
@param List<BrowserRun> runs
!{var last = runs.getFirst();}
<section>
  <h2>Browser <small>the last run, @template.part.time(last.at())</small> @template.part.badge(Badge.of(last.status()))</h2>
  <div class="stack">
    @if(last.failure() != null)<p><b>${last.failure().sentence()}</b></p>@endif
    @for(var healing : last.healings())<p class="note amber">${healing.sentence()}</p>@endfor
    @for(var file : last.downloads())
      <p><a href="/browser-runs/${last.id()}/downloads/${file.step()}">${file.name()}</a> <small>${Words.count(file.size(), "byte")}</small></p>
    @endfor
    @template.source.browserRun(run = last, open = last.status() != BrowserRun.Status.PASSED)
    @for(var group : FailureGroup.of(runs))
      <p class="hint"><b>${Words.count(group.runs(), "failed run")}, the first @template.part.time(group.since())</b> · ${group.cause()}</p>
      @if(!group.newest().equals(last))@template.source.browserRun(group.newest(), false)@endif
    @endfor
  </div>
</section>
