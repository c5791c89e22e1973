@import dev.patchwright.core.source.ModelUse
@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.source.Profile
@param Frame frame
@param Profile view
!{var settings = view.source().settings(); var locked = !frame.mayAct();}
<h2>Settings</h2>
<div class="stack">
  <form hx-post="${locked ? null : view.path() + "/patchers"}" hx-trigger="change">
    <label>Patchers, in order
      <select id="order" name="order" disabled="${locked}">@template.part.patchers(settings.patchers())</select>
    </label>
  </form>
  <form hx-post="${locked ? null : view.path() + "/models"}" hx-trigger="change">
    <label>Models may see its pages
      <select id="models" name="use" disabled="${locked}">
        <option value="auto" selected="${settings.models() == ModelUse.AUTO}">Unless it sends secrets</option>
        <option value="on" selected="${settings.models() == ModelUse.ON}">Always</option>
        <option value="off" selected="${settings.models() == ModelUse.OFF}">Never</option>
      </select>
    </label>
  </form>
  <form hx-post="${locked ? null : view.path() + "/empty-clears"}" hx-trigger="change">
    <label class="choice"><input id="empty-clears" type="checkbox" name="allow" checked="${settings.emptyClears()}" disabled="${locked}"> An empty list clears the records</label>
  </form>
  @if(!locked)
    <button id="delete" class="grave" hx-post="${view.path()}/delete"
            hx-confirm="Delete ${view.source().name()} for good? It is no longer checked, its records are no longer served, and an open repair ends. Its versions, approvals and log are kept.">Delete this source</button>
  @endif
</div>
