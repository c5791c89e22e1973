@import dev.patchwright.core.browse.BrowserRun
@import dev.patchwright.ui.display.Words
@import java.time.Duration
@param BrowserRun run
@param boolean open
<details class="more" open="${open}">
  <summary>${run.screenshot() == null ? "Step log" : "Step log and screenshot"}</summary>
  <div class="halves">
    <ol class="log">
      @for(var line : run.log())
        <li class="${run.failure() != null && run.failure().step() == line.step() ? "bad" : "quiet"}">
          <p class="step"><b>${line.step() == 0 ? "Opening" : "Step " + line.step()}</b><span class="offset">+${Words.span(Duration.ofMillis(line.millis()))}</span></p>
          <p class="what" title="${line.text()}">${line.text()}</p>
        </li>
      @endfor
    </ol>
    @if(run.screenshot() != null)
      !{var picture = "/browser-runs/" + run.id() + "/screenshot.png";}
      <a class="screenshot" href="${picture}"><img src="${picture}" loading="lazy" alt="The active window when the step failed"></a>
    @endif
  </div>
</details>
