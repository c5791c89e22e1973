@import dev.patchwright.core.event.Event
@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.repair.Card
@param Frame frame
@param Card card
<section>
  <h3>What was tried</h3>
  <ul class="tried">
    @for(var event : card.events())
      @if(event.kind() == Event.Kind.PATCHED || event.kind() == Event.Kind.VERIFIED)<li>@template.part.note(event.text())</li>@endif
    @endfor
  </ul>
</section>
@if(frame.mayAct() && !card.vanished().isEmpty())
  <section>
    <h3>Retire what is gone</h3>
    <p>A retired field is no longer watched or served, and the page is judged again without it.</p>
    @for(var field : card.vanished())
      <form class="inline" hx-post="/sources/${card.repair().source()}/retire" hx-confirm="Stop watching this field for good?">
        <input type="hidden" name="field" value="${field}">
        <button class="primary">Give up ${field}</button>
      </form>
    @endfor
  </section>
@endif
@if(frame.mayAct())
  <section>
    <h3>Confirm a few rows <small>these are unproven guesses</small></h3>
    <p>Compare each with the page, correct what is wrong, and tick it. Ticked rows become evidence, and the search goes on.</p>
    <form class="stack" hx-post="${card.path()}/rows">
      <div class="guesses">
        <table>
          <thead><tr><td></td>
            @for(int row = 0; row < card.guesses().size(); row++)
              <th scope="col"><label class="choice"><input type="checkbox" id="ticked-${row}" name="ticked" value="${row}"> Row ${row + 1} is right</label></th>
            @endfor
          </tr></thead>
          <tbody>
          @for(var field : card.before().fields())
            <tr>
              <th scope="row">${field}<input type="hidden" name="field" value="${field}"></th>
              @for(int row = 0; row < card.guesses().size(); row++)
                <td><textarea name="cell-${row}" rows="1" spellcheck="false" data-ticks="ticked-${row}" aria-label="${field} of row ${row + 1}">${card.guesses().get(row).get(field).plain()}</textarea></td>
              @endfor
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      <button class="primary">Use the ticked rows</button>
    </form>
    <details id="examples-file" class="more">
      <summary>Send a file of rows instead</summary>
      <form class="inline" hx-post="${card.path()}/examples" hx-encoding="multipart/form-data">
        <input type="file" name="examples" aria-label="A file of rows: CSV, JSON or JSON Lines" required>
        <button>Use these rows</button>
      </form>
    </details>
  </section>
@endif
