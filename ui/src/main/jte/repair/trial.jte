@import dev.patchwright.ui.repair.Trial
@param Trial view
!{var attempt = view.attempt();}
<div class="stack">
  <p>@template.part.note(attempt.patch().note())</p>
  @template.part.diff(view.diff())
  @template.repair.checks(view.proof())
  @template.part.records(view.rows(), "What this attempt read")
  <p><a href="/repairs/${view.repair()}/attempts/${attempt.patch().sha256().hex()}/parser.js">Download this parser</a></p>
</div>
