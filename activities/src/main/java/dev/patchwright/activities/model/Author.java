package dev.patchwright.activities.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.model.ModelDiagnosis;
import dev.patchwright.core.model.ModelReply;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.model.Dealings;
import dev.patchwright.workflows.model.ModelActivities;

/** The model that diagnoses and patches. What it writes is only a candidate for the verifier. */
public final class Author implements ModelActivities {
  private interface Consultation {
    ModelReply hold(Consultant.Payer payer, Model model) throws UnusableAnswer;
  }

  private final Store store;
  private final Blobs blobs;
  private final ModelSettings settings;
  private final Consultant consultant;
  private final Permission permission;

  public Author(
      Store store,
      Blobs blobs,
      ModelSettings settings,
      Consultant consultant,
      Permission permission) {
    this.store = store;
    this.blobs = blobs;
    this.settings = settings;
    this.consultant = consultant;
    this.permission = permission;
  }

  @Override
  public Terms readTerms(String repair) {
    if (!settings.hasAuthor()) {
      return new Terms(0, false, ModelSettings.HOW_TO_CONFIGURE);
    }
    try {
      settings.author(permission.grant(repair).author());
      return new Terms(settings.attempts(), true, "");
    } catch (Refusal refusal) {
      return new Terms(0, true, requireNonNull(refusal.getMessage()));
    }
  }

  @Override
  public ModelReply diagnoseWithModel(Dealings dealings) {
    return consult(
        dealings.repair(),
        (payer, model) -> {
          Material.Break material = Material.of(dealings, blobs);
          Form.Diagnosis said =
              consultant.ask(payer, model, Purpose.DIAGNOSIS, material, Form.Diagnosis.class);
          ModelDiagnosis diagnosis =
              new ModelDiagnosis(
                  payer.repair(),
                  payer.source(),
                  model.name(),
                  Form.remark(said.cause()),
                  Form.remark(said.plan()),
                  store.now());
          store.run(change -> change.put(Tables.DIAGNOSES, diagnosis));
          // The model's word alone stops nothing: the page must lack the field's values too.
          String gone =
              material.brief().unlocated().stream()
                  .filter(said.fieldsGone()::contains)
                  .collect(joining(", "));
          return gone.isEmpty()
              ? new ModelReply.Given(blobs.putJson(diagnosis), model.name(), diagnosis.cause())
              : new ModelReply.Stopped(
                  "Neither the engine nor %s finds %s on the page, so no patch was asked for."
                      .formatted(model.name(), gone));
        });
  }

  @Override
  public ModelReply patchWithModel(Dealings dealings) {
    return consult(
        dealings.repair(),
        (payer, model) -> {
          Form.Patch said =
              consultant.ask(
                  payer, model, Purpose.PATCH, Material.of(dealings, blobs), Form.Patch.class);
          return new ModelReply.Given(save(said.parser()), model.name(), Form.remark(said.note()));
        });
  }

  @Override
  public ModelReply mendSyntax(String repair, Patch patch, String error) {
    return consult(
        repair,
        (payer, model) -> {
          Material.Syntax material =
              new Material.Syntax(Parser.load(blobs, patch.sha256()).source(), error);
          Form.Mended said =
              consultant.ask(payer, model, Purpose.SYNTAX, material, Form.Mended.class);
          return new ModelReply.Given(save(said.parser()), model.name(), patch.note());
        });
  }

  private Hash save(String parser) {
    return blobs.put(Blob.of(parser.strip() + "\n"));
  }

  private ModelReply consult(String repair, Consultation consultation) {
    try {
      Permission.Grant grant = permission.grant(repair);
      return consultation.hold(grant.payer(), settings.author(grant.author()));
    } catch (UnusableAnswer unusable) {
      return new ModelReply.Unusable(requireNonNull(unusable.getMessage()));
    } catch (Refusal refusal) {
      return new ModelReply.Stopped(requireNonNull(refusal.getMessage()));
    }
  }
}
