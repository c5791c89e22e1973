@import dev.patchwright.core.repair.State
@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.repair.Card
@param Frame frame
@param Card card
!{var repair = card == null ? null : card.repair();}
<%-- Each part is refreshed by itself, so that news in one does not wipe what is typed in another. --%>
<article class="card" aria-label="Repair">
  <div id="verdict" hx-swap-oob="true">
    @if(card == null)
      <div class="waiting"><h2>Nothing to approve</h2><p>Break the source. A fix appears here once it has been proven, and not before.</p></div>
    @else
      @template.repair.verdict(card)
    @endif
  </div>
  <div id="diagnosis" hx-swap-oob="true">@if(card != null)@template.repair.diagnosis(repair.dossier(), card.modelDiagnosis())@endif</div>
  <div id="fix" hx-swap-oob="true">@if(card != null && card.fix() != null)@template.repair.fix(card.fix())@endif</div>
  <div id="review" hx-swap-oob="true">
    @if(card != null && card.fix() != null && card.fix().review() != null)
      <section>
        !{var review = card.fix().review();}
        <h3>@if(review.byModel())Second opinion <small>${review.reviewer()}, advisory</small>@else In brief <small>no model has reviewed it</small>@endif</h3>
        <p class="brief">${review.brief()}</p>
      </section>
    @endif
  </div>
  <div id="help" hx-swap-oob="true">@if(card != null && card.stuck())@template.repair.help(frame, card)@endif</div>
  <div id="decision" hx-swap-oob="true">
    @if(card != null && frame.mayAct() && repair.state() == State.AWAITING_APPROVAL)
      <div class="decide">
        <form hx-post="${card.path()}/approve">
          <input type="hidden" name="sha256" value="${repair.proposal().patch().sha256().hex()}">
          <button id="approve" class="primary">Approve and ship</button>
        </form>
        @template.repair.reject(card)
      </div>
    @endif
  </div>
  <div id="evidence" hx-swap-oob="true">@if(card != null)@template.repair.evidence(card)@endif</div>
  <div id="own" hx-swap-oob="true">
    @if(card != null && frame.mayAct() && repair.state().waiting())
      <details id="own-fix" class="drawer">
        <summary>Write your own fix</summary>
        <form class="stack" hx-post="${card.path()}/patch">
          <label>The parser, which faces the same proof
            <textarea id="own-parser" name="parser" class="code" rows="16" spellcheck="false" required>
${card.draft().source()}</textarea>
          </label>
          <button>Prove this parser</button>
        </form>
      </details>
    @endif
  </div>
  <div id="settle" hx-swap-oob="true">
    @if(card != null && frame.mayAct() && repair.state().waiting())
      <details id="settle-ways" class="drawer">
        <summary>Settle it without a fix <small>retire a field, or accept the output</small></summary>
        @template.repair.settle(card.settlement())
        @if(card.stuck())@template.repair.reject(card)@endif
      </details>
    @endif
  </div>
  <div id="further" hx-swap-oob="true">@if(card != null)@template.repair.further(frame, card)@endif</div>
</article>
