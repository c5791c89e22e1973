@import dev.patchwright.core.repair.Patcher
@import dev.patchwright.ui.display.Words
@import java.util.List
@import java.util.stream.Stream
@param List<Patcher> chosen = null
<%-- The options of a select: the usual orders, and the chosen one where it is another. --%>
!{var usual = Stream.of(Patcher.CHEAPEST_FIRST, Patcher.FREE, List.of(Patcher.RETARGET), List.of(Patcher.INDUCE), List.of(Patcher.MODEL));}
@for(var order : Stream.concat(usual, Stream.ofNullable(chosen)).distinct().toList())
  <option value="${Words.list(order)}" selected="${order.equals(chosen)}">${Words.list(order)}</option>
@endfor
