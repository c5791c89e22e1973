@import dev.patchwright.core.proof.Proof
@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@param Proof.Reach reach
<span class="tick ${Badge.of(reach.verdict()).tone().toString()}" title="${reach.note()}">${Words.number(reach.checked())} known</span>
@if(!reach.probed())<small>${reach.derived() ? "derived" : "not probed"}</small>@endif
