@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.source.AddPages
@param Frame frame
@param AddPages.Blank view
@template.layout(frame = frame, title = "Add a source", content = @`
  <header class="heading">
    <div><p class="crumb"><a href="/">Sources</a></p><h1>Add a source</h1></div>
  </header>
  <div class="add" hx-encoding="multipart/form-data">
    <form id="origin" class="stack" hx-post="/add/preview" hx-target="#preview" data-outdates="preview">
      <h2><span>1</span> The page</h2>
      <label>Address <input name="url" type="url" placeholder="https://example.com/jobs" required autofocus></label>
      <label>A saved copy <small>Optional. With it, nothing is fetched now.</small><input type="file" name="page"></label>
      <label>Encoding <small>Only for an older page that does not name its own.</small><input name="charset" placeholder="windows-1252" spellcheck="false"></label>
      <h2><span>2</span> What to read from it</h2>
      <div class="inline" role="radiogroup" aria-label="Start from">
        <label class="choice"><input type="radio" name="from" value="examples" checked> Example rows</label>
        <label class="choice"><input type="radio" name="from" value="parser"> A parser</label>
      </div>
      <div class="stack from-examples">
        <label>Rows <small>Field names, then two or three rows as the page shows them. Type CSV or JSON, or paste from a spreadsheet.</small>
          <textarea name="examples" class="code" rows="6" spellcheck="false" placeholder="title,company&#10;Data Engineer,Acme&#10;Designer,Initech"></textarea>
        </label>
        <label>Or a file of rows <input type="file" name="examples"></label>
        <label class="choice"><input type="checkbox" name="many"> My single row is one of a list</label>
      </div>
      <div class="stack from-parser">
        <label>Parser <small>One JavaScript file, with <code>$</code> as in cheerio.</small>
          <textarea name="parser" class="code" rows="10" spellcheck="false" placeholder="function parse($, page) { … }"></textarea>
        </label>
        <label>Or its file <input type="file" name="parser"></label>
      </div>
      <button class="strong">Preview</button>
    </form>
    <div class="stack">
      <h2><span>3</span> Preview</h2>
      <div id="preview"></div>
      <p class="nothing">The records appear here. Nothing is watched until you have seen them.</p>
    </div>
  </div>
`)
