@import dev.patchwright.ui.repair.Card
@param Card card
!{var fields = card.before().fields(); var first = card.vanished().isEmpty();}
<section>
  <h3>${first ? "Confirm" : "Or confirm"} a few rows <small>these are unproven guesses</small></h3>
  <p>
    Compare each with <a href="${card.repair().dossier().breakage().page().url()}" target="_blank" rel="noreferrer">the page</a>,
    correct what is wrong, and tick it. Ticked rows become evidence, and the search goes on.
  </p>
  <form class="stack" hx-post="${card.path()}/rows">
    @for(var field : fields)<input type="hidden" name="field" value="${field}">@endfor
    @for(int row = 0; row < card.guesses().size(); row++)
      <div class="guess" role="group" aria-label="Row ${row + 1}">
        <label class="choice"><input type="checkbox" id="ticked-${row}" name="ticked" value="${row}"> Row ${row + 1} is right</label>
        @for(var field : fields)
          <label><small>${field}</small>
            <textarea name="cell-${row}" rows="1" spellcheck="false" data-ticks="ticked-${row}" aria-label="${field} of row ${row + 1}">${card.guesses().get(row).get(field).plain()}</textarea>
          </label>
        @endfor
      </div>
    @endfor
    <button class="${first ? "primary" : null}">Use the ticked rows</button>
  </form>
  <details id="examples-file" class="more">
    <summary>Send a file of rows instead</summary>
    <form class="inline" hx-post="${card.path()}/examples" hx-encoding="multipart/form-data">
      <input type="file" name="examples" aria-label="A file of rows: CSV, JSON or JSON Lines" required>
      <button>Use these rows</button>
    </form>
  </details>
</section>
