@import dev.patchwright.core.repair.State
@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.repair.Card
@param Frame frame
@param Card card
@if(frame.mayAct() && card.source() != null && card.repair().state() != State.WORKING)
  <details id="replay" class="drawer">
    <summary>Run it again <small>from the stored pages, with other patchers, model or examples</small></summary>
    <form class="stack" hx-post="${card.path()}/replay" hx-encoding="multipart/form-data">
      <div class="thirds">
        <label>Patchers <select id="patchers" name="patchers"><option value="">As before</option>@template.part.patchers()</select></label>
        <label>Model <input id="replay-model" name="model" placeholder="As before" autocomplete="off"></label>
        <label>Example rows <input type="file" name="examples"></label>
      </div>
      <button>Replay</button>
    </form>
  </details>
@endif
<footer class="further">
  @if(card.fix() != null)
    <a href="${card.path()}/parser.js">Download the parser</a>
    <a href="${card.path()}/fix.patch">Patch for git apply</a>
  @endif
  <a href="${card.path()}/bundle.zip">Export a bundle</a>
  @if(card.temporalRun() != null)<a href="${card.temporalRun()}" rel="noreferrer">The run in Temporal</a>@endif
</footer>
