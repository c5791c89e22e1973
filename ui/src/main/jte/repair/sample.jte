@import dev.patchwright.core.records.Value
@import dev.patchwright.ui.display.Words
@param String column
@param Value value
@param String look
<td data-column="${column}" class="${look}" title="${Words.value(value)}">@if(value.absent())<i>empty</i>@else${Words.value(value)}@endif</td>
