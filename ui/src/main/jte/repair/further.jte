@import dev.patchwright.core.repair.Patcher
@import dev.patchwright.core.repair.State
@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.repair.Card
@param Frame frame
@param Card card
<footer class="further">
  @if(card.fix() != null)
    !{var patch = card.path() + "/attempts/" + card.repair().proposal().patch().sha256().hex();}
    <a href="${patch}/parser.js">Download the parser</a>
    <a href="${patch}/fix.patch">Patch for git apply</a>
  @endif
  <a href="${card.path()}/bundle.zip">Export a bundle</a>
  @if(card.temporalRun() != null)<a href="${card.temporalRun()}" rel="noreferrer">The run in Temporal</a>@endif
  @if(frame.mayAct() && card.repair().state() != State.WORKING)
    <form class="inline" hx-post="${card.path()}/replay">
      <select id="patchers" name="patchers" aria-label="Patchers for the replay">
        <option value="">Same patchers</option>
        @for(var patcher : Patcher.values())<option value="${patcher.toString()}">Only ${patcher.toString()}</option>@endfor
      </select>
      <button>Replay</button>
    </form>
  @endif
</footer>
