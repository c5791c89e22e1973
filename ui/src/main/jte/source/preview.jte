@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.source.AddPages
@param AddPages.Preview view
<form class="stack" hx-post="/add" hx-include="#origin">
  <p><b>${Words.count(view.records().total(), "record")}</b> with ${Words.count(view.records().fields().size(), "field")}. Later checks are judged against these, so make sure that they are right.</p>
  @template.part.records(view.records(), "Preview")
  @if(view.learned())
    <details class="more"><summary>The parser that was written</summary><pre class="code" tabindex="0">${view.parser().source()}</pre></details>
  @endif
  <input type="hidden" name="previewed" value="${view.sealed()}">
  <div class="thirds">
    <label>Name <input name="name" maxlength="100" autocomplete="off" required autofocus></label>
    <label>Check
      <select name="every">
        <option value="15m">Every 15 minutes</option>
        <option value="1h" selected="${view.fetched()}">Every hour</option>
        <option value="6h">Every 6 hours</option>
        <option value="1d">Every day</option>
        <option value="" selected="${!view.fetched()}">On request</option>
      </select>
    </label>
    <label>Key fields <input name="key" placeholder="${Words.list(view.key().fields())}" autocomplete="off"></label>
  </div>
  <button class="primary">Add this source</button>
</form>
