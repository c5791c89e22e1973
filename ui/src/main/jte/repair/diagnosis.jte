@import dev.patchwright.core.model.ModelDiagnosis
@import dev.patchwright.core.repair.Dossier
@import dev.patchwright.ui.display.Words
@param Dossier dossier
@param ModelDiagnosis byModel
!{var findings = dossier.judgement().findings();}
<section>
  <h3>What broke <small>@template.part.time(dossier.since())</small></h3>
  @if(findings.isEmpty())
    <p>${dossier.judgement().reason()}</p>
  @else
    <details id="findings" class="more">
      <summary><span>${dossier.judgement().reason()} <small>${Words.count(findings.size(), "finding")}</small></span></summary>
      <dl class="findings">
        @for(var finding : findings)
          <dt>${finding.field() == null ? "Rows" : finding.field()}</dt>
          <dd>
            Expected ${finding.expected()}, but ${finding.found()}.
            @if(finding.example() != null)<span>For example: ${finding.example()}</span>@endif
            @if(finding.deadSelector() != null)<span><code>${finding.deadSelector()}</code> no longer matches.</span>@endif
          </dd>
        @endfor
      </dl>
    </details>
  @endif
  @if(byModel != null)<p>${byModel.cause()} <small>${byModel.model()}, unchecked</small></p>@endif
</section>
