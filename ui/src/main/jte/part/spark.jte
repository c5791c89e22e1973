@import dev.patchwright.ui.display.Sparkline
@import java.util.List
@param List<Integer> counts
!{var line = Sparkline.of(counts);}
<svg class="spark" viewBox="-1 -2 102 24" preserveAspectRatio="none" role="img" aria-label="${line.description()}">
  <polygon points="0,20 ${line.points()} 100,20"></polygon><polyline points="${line.points()}"></polyline>
</svg>
