@import dev.patchwright.ui.display.SideBySide
@param SideBySide diff
<div class="diff" role="group" aria-label="Old and new code">
  <div class="pair legend"><span>Old <b class="bad">−${diff.removed()}</b></span><span>New <b class="good">+${diff.added()}</b></span></div>
  @for(var entry : diff.entries())
    @if(entry instanceof SideBySide.Pair pair)
      <div class="pair ${pair.changed() ? "changed" : "same"}">
        @template.part.line(pair.before(), "old")
        @template.part.line(pair.after(), "new")
      </div>
    @elseif(entry instanceof SideBySide.Fold fold)
      <div class="fold">${fold.lines()} unchanged lines</div>
    @endif
  @endfor
</div>
