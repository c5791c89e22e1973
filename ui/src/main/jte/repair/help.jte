@import dev.patchwright.ui.page.Frame
@import dev.patchwright.ui.repair.Card
@param Frame frame
@param Card card
<section>
  <h3>What was tried</h3>
  <ul class="tried">@for(var line : card.tried())<li>@template.part.note(line)</li>@endfor</ul>
</section>
@if(frame.mayAct() && !card.vanished().isEmpty())
  <section>
    <h3>Retire what is gone</h3>
    <p>A retired field is no longer watched or served, and the page is judged again without it.</p>
    @for(var field : card.vanished())
      <form hx-post="/sources/${card.repair().source()}/retire" hx-confirm="Stop watching and serving “${field}” for good?">
        <input type="hidden" name="field" value="${field}">
        <button class="primary">Retire “${field}”</button>
      </form>
    @endfor
  </section>
@endif
@if(frame.mayAct())@template.repair.guesses(card)@endif
