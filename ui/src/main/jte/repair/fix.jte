@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@import dev.patchwright.ui.repair.Card
@param Card.Fix fix
!{var trial = fix.trial(); var specimen = fix.specimen();}
<section>
  <h3>The proof <small>${specimen.same() ? "with one record as an example" : "the example from before is another record"}</small></h3>
  <table class="fields">
    <thead><tr><th scope="col">Field</th><th scope="col">Evidence</th><th scope="col">Before</th><th scope="col">Broken</th><th scope="col">Repaired</th></tr></thead>
    <tbody>
    @for(var reach : trial.proof().fields())
      !{var field = reach.field();}
      <tr>
        <th scope="row">${field}</th>
        <td class="reach">@template.repair.reach(reach)</td>
        @template.repair.sample("Before", specimen.before().get(field), "was")
        @if(specimen.lost())
          <td data-column="Broken" class="odd"><i>row lost</i></td>
        @else
          @template.repair.sample("Broken", specimen.broken().get(field), specimen.broke(field) ? "odd" : "was")
        @endif
        @template.repair.sample("Repaired", specimen.repaired().get(field), specimen.edited(field) ? "edited" : null)
      </tr>
    @endfor
    </tbody>
  </table>
  <details id="checks" class="more">
    <summary>
      <span class="ticks">
        @for(var check : trial.proof().checks())
          <span class="tick ${Badge.of(check.status()).tone().toString()}" title="${check.status().toString()}">${Words.label(check.name())}</span>
        @endfor
      </span>
    </summary>
    @template.repair.checks(trial.proof())
  </details>
</section>
<section>
  <h3>The fix</h3>
  <p>@template.part.note(trial.attempt().patch().note())</p>
  @template.part.diff(trial.diff())
</section>
