@import dev.patchwright.ui.display.Badge
@param Badge badge
<span class="badge ${badge.tone().toString()}">${badge.text()}</span>
