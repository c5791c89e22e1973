@import dev.patchwright.ui.display.RecordTable
@import dev.patchwright.ui.display.Words
@param RecordTable table
@param String label
@if(table.total() == 0)
  <p class="nothing">No records.</p>
@else
  <div class="records" tabindex="0" role="region" aria-label="${label}">
    <table>
      <thead><tr>@for(var field : table.fields())<th scope="col">${field}</th>@endfor</tr></thead>
      <tbody>
      @for(var row : table.rows())
        <tr>@for(var cell : row)<td class="${cell.odd() ? "odd" : null}" title="${cell.text()}">${cell.text()}</td>@endfor</tr>
      @endfor
      </tbody>
    </table>
  </div>
  @if(table.total() > table.rows().size())
    <p class="hint">The first ${table.rows().size()} of ${Words.number(table.total())}.</p>
  @endif
@endif
