@import dev.patchwright.core.event.Event
@import dev.patchwright.core.repair.State
@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.repair.Card
@import java.util.List
@param List<Event> events
@param Card card = null
<ol class="log">
  @for(var event : events)
    !{var badge = Badge.of(event.kind());}
    <li class="${badge.tone().toString()}">
      <p class="step">
        <b>${badge.text()}</b>
        @if(event.by() != null)<span>by ${event.by()}</span>@endif
        @if(card == null || event.kind() == Event.Kind.OPENED)
          @template.part.time(event.at())
        @else
          <span class="offset" title="${Words.moment(event.at())}">+${Words.span(card.offset(event))}</span>
        @endif
      </p>
      @if(card == null || !card.repeats(event))
        <p class="what" title="${event.text()}">@if(event.kind() == Event.Kind.PATCHED)@template.part.note(event.text())@else${event.text()}@endif</p>
      @endif
    </li>
  @endfor
  @if(card != null && card.repair().state() == State.WORKING)
    <li class="busy"><p class="step"><b>Working…</b></p></li>
  @endif
</ol>
