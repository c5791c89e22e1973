@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.smell.Smells
@param Smells.Toll toll
<ul class="facts">
  <li><b>${Words.count(toll.breakages(), "breakage")}</b>@if(toll.open() > 0), ${toll.open()} still open@endif</li>
  <li>${Words.span(toll.inRepair())} in repair</li>
  <li>${toll.cost().inWords()}</li>
</ul>
