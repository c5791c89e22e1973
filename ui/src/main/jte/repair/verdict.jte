@import dev.patchwright.core.repair.State
@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.repair.Card
@param Card card
!{var repair = card.repair();}
<header class="verdict ${Badge.of(repair.state()).tone().toString()}">
  <h2 tabindex="-1">${card.headline()}</h2>
  @if(repair.state() != State.WORKING)<p>${repair.status().reason()}</p>@endif
  <ul class="facts">
    @if(repair.status().by() != null)<li>${Badge.of(repair.state()).text()} by <b>${repair.status().by()}</b></li>@endif
    @if(card.fix() != null)<li>Written by <b>${repair.proposal().patch().author()}</b></li>@endif
    @if(card.timeToProof().isPresent())<li>Proven in <b>${Words.span(card.timeToProof().get())}</b></li>@endif
    <li>${repair.cost().inWords()}</li>
    @if(card.stuck())<li>The last good records are still served</li>@endif
  </ul>
  @if(card.successor() != null)<p><a id="successor" class="button" href="/repairs/${card.successor()}">Go to the open repair</a></p>@endif
</header>
@if(card.failedSinceProposal().isPresent())
  !{var failed = card.failedSinceProposal().get();}
  <section><p class="note amber">${failed.sentence()} So the earlier fix stands.</p></section>
@endif
