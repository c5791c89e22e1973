@import dev.patchwright.ui.repair.Settlement
@param Settlement settlement
<div class="ways">
  @if(settlement.check() != null)
    <form hx-post="/sources/${settlement.source()}/accept" hx-confirm="Publish these records, and judge later checks against them?">
      <p><b>A false alarm?</b> What the live parser reads now is published, and becomes the baseline.</p>
      <input type="hidden" name="check" value="${settlement.check()}">
      <button>This output is right</button>
    </form>
  @endif
  @if(!settlement.retirable().isEmpty())
    <form hx-post="/sources/${settlement.source()}/retire" hx-confirm="Stop watching and serving this field for good?">
      <p><b>The site dropped a field?</b> It is no longer watched, and the page is judged again.</p>
      <span class="inline">
        <select id="retired-field" name="field" aria-label="Field to retire" required>
          <option value="">Choose a field</option>
          @for(var field : settlement.retirable())<option value="${field}">${field}</option>@endfor
        </select>
        <button>Retire</button>
      </span>
    </form>
  @endif
</div>
