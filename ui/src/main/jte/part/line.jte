@import dev.patchwright.ui.display.SideBySide
@param SideBySide.Line line
@param String side
@if(line == null)
  <div class="line gap"></div>
@else
  <div class="line ${side}"><span class="number">${line.number()}</span><code>@for(var piece : line.pieces())@if(piece.marked())<mark>${piece.text()}</mark>@else${piece.text()}@endif@endfor</code></div>
@endif
