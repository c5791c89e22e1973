@import dev.patchwright.ui.desk.Smells
@import dev.patchwright.ui.display.Words
@param Smells.Toll toll
<ul class="facts">
  <li><b>${Words.count(toll.breakages(), "breakage")}</b>@if(toll.open() > 0), ${toll.open()} still open@endif</li>
  <li>${Words.span(toll.inRepair())} in repair</li>
  <li>${Words.cost(toll.cost())}</li>
</ul>
