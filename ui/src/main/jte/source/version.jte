@import dev.patchwright.ui.source.SourcePages
@param SourcePages.Edition view
!{var version = view.version();}
<div class="stack">
  @if(view.diff() == null)
    <pre class="code" tabindex="0">${view.parser().source()}</pre>
  @else
    @template.part.diff(view.diff())
  @endif
  <p class="inline">
    <a href="/sources/${version.source()}/versions/${version.number()}/parser.js">Download the parser</a>
    @if(version.repair() != null)<a href="/repairs/${version.repair()}">Its repair and proof</a>@endif
  </p>
</div>
