@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.repair.Card
@param Card card
!{var repair = card.repair();}
<details id="rows" class="drawer">
  <summary>Rows <small>${card.before().total()} before, ${card.broken().total()} as broken@if(card.fix() != null), ${card.fix().trial().rows().total()} as repaired@endif</small></summary>
  <h4>Before</h4>
  @template.part.records(card.before(), "Rows before")
  <h4>As broken</h4>
  @template.part.records(card.broken(), "Rows as broken")
  @if(card.fix() != null)
    <h4>As repaired</h4>
    @template.part.records(card.fix().trial().rows(), "Rows as repaired")
  @endif
</details>
<details id="pages" class="drawer">
  <summary>The page <small>before and after, as stored</small></summary>
  <div class="halves">
    <div><h4>Before</h4><div class="window"><iframe sandbox loading="lazy" title="The page before" src="${card.path()}/before"></iframe></div></div>
    <div><h4>After</h4><div class="window"><iframe sandbox loading="lazy" title="The page that broke" src="${card.path()}/after"></iframe></div></div>
  </div>
</details>
@if(!repair.attempts().isEmpty())
  <details id="attempts" class="drawer">
    <summary>Attempts <small>${repair.attempts().size()}, each with its proof</small></summary>
    @for(int number = 0; number < repair.attempts().size(); number++)
      !{var attempt = repair.attempts().get(number);}
      <details id="attempt-${number}" class="entry" hx-get="${card.path()}/attempts/${attempt.patch().sha256().hex()}?proof=${attempt.proof().hex()}" hx-trigger="toggle once" hx-target="find .later">
        <summary>@template.part.badge(Badge.of(attempt.verdict())) <b>${attempt.patch().author()}</b> <span class="about">${attempt.summary()}</span></summary>
        <div class="later"></div>
      </details>
    @endfor
  </details>
@endif
