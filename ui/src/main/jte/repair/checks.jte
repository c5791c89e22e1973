@import dev.patchwright.core.proof.Proof
@import dev.patchwright.ui.display.Badge
@import dev.patchwright.ui.display.Words
@param Proof proof
<dl class="findings">
  @for(var check : proof.checks())
    <dt class="tick ${Badge.of(check.status()).tone().toString()}">${Words.label(check.name())}</dt>
    <dd>${Badge.of(check.status()).text()}. ${check.detail()}</dd>
  @endfor
  @for(var reach : proof.fields())
    <dt class="tick ${Badge.of(reach.verdict()).tone().toString()}"><code>${reach.field()}</code></dt>
    <dd>Filled in ${Words.count(reach.filled(), "record")}. ${reach.note()}</dd>
  @endfor
</dl>
