@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.source.Profile
@param Frame frame
@param Profile view
<h2>Versions
  @if(frame.mayAct() && view.rollbackTarget().isPresent())
    <span class="aside"><button id="rollback" hx-post="${view.path()}/rollback" hx-confirm="Put version ${view.rollbackTarget().get()} back, with the records that it last read?">Roll back to version ${view.rollbackTarget().get()}</button></span>
  @endif
</h2>
@for(var version : view.versions())
  <details id="version-${version.number()}" class="entry" hx-get="${view.path()}/versions/${version.number()}" hx-trigger="toggle once" hx-target="find .later">
    <summary>
      <b>Version ${version.number()}</b>
      @if(version.number() == view.source().live().version())@template.part.badge(new Badge("Live", Badge.Tone.GOOD))@endif
      <span class="about">@if(version.repair() == null)Added by ${version.author()}@else Written by ${version.author()}, approved by ${version.approvedBy()}@endif</span>
      <span class="aside">@template.part.time(version.at())</span>
    </summary>
    <div class="later"></div>
  </details>
@endfor
