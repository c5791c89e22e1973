@import dev.patchwright.core.browse.BrowserRun
@param BrowserRun run
@param boolean open
<details open="${open}">
  <summary>${run.screenshot() == null ? "Step log" : "Step log and screenshot"}</summary>
  <ul class="entries">
    @for(var line : run.log())
      <li><small>${line.step()}</small><span title="${line.text()}">${line.text()}</span><span class="aside">${line.millis()} ms</span></li>
    @endfor
  </ul>
  @if(run.screenshot() != null)
    <a href="/browser-runs/${run.id()}/screenshot.png"><img src="/browser-runs/${run.id()}/screenshot.png" width="100%" loading="lazy" alt="The active window when the step failed"></a>
  @endif
</details>
