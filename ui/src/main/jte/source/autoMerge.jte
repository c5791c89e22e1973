@import dev.patchwright.core.source.Source
@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.page.Frame
@param Frame frame
@param Source source
!{var grant = source.settings().autoMerge(); var path = "/sources/" + source.name();}
<h2>Auto-merge <small>${grant == null ? "off" : source.live().approvalsInARow() >= grant.after() ? "earned" : "not earned yet"}</small></h2>
<div class="stack">
  <p class="hint">
    @if(grant == null)
      Every fix waits for a person.
    @else
      ${grant.grantedBy()} lets a fix that is proven on every field ship by itself, after ${Words.count(grant.after(), "approval")} in a row.
    @endif
    This source has ${Words.count(source.live().approvalsInARow(), "approval")} in a row.
  </p>
  @if(frame.mayAct())
    <form class="inline" hx-post="${path}/auto-merge">
      @if(grant == null)
        <label class="choice">After <input name="after" type="number" min="1" max="999" value="3" required> approvals</label>
        <button id="grant">Grant</button>
      @else
        <input type="hidden" name="after" value="never">
        <button id="grant">Withdraw</button>
      @endif
    </form>
  @endif
</div>
