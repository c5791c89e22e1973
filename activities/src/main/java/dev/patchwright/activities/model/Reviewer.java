package dev.patchwright.activities.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.engine.brief.Exhibits;
import dev.patchwright.engine.brief.Veil;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The model of another family that reads a proven patch, for the person who must approve it. */
public final class Reviewer {
  // In bytes. With the instructions they come to under 30,000: about 12,000 tokens of code.
  private static final int DIFF = 10_000;
  private static final int PROOF = 4_000;
  private static final int RECORD = 1_200;
  private static final int HTML = 3_000;

  private static final int ROWS = 3;
  private static final Logger LOG = LoggerFactory.getLogger(Reviewer.class);

  /** A brief, and the model that wrote it. */
  public record Opinion(String model, String brief) {}

  record Exhibit(String record, String html) {}

  record Papers(String diff, String proof, List<Exhibit> rows) {}

  private final Blobs blobs;
  private final ModelSettings settings;
  private final Consultant consultant;
  private final Permission permission;

  public Reviewer(
      Blobs blobs, ModelSettings settings, Consultant consultant, Permission permission) {
    this.blobs = blobs;
    this.settings = settings;
    this.consultant = consultant;
    this.permission = permission;
  }

  /** Empty where there is no reviewer, it may not be asked, or its answer is of no use. */
  public Optional<Opinion> read(Repair repair, Attempt proposal) {
    Model model = settings.model(Role.REVIEWER).orElse(null);
    if (model == null) {
      return Optional.empty();
    }
    try {
      Form.Review said =
          consultant.ask(
              permission.grant(repair.id()).payer(),
              model,
              Purpose.REVIEW,
              papers(repair, proposal),
              Form.Review.class);
      return Optional.of(
          new Opinion(
              model.name(),
              "Changed: %s\nMore forgiving: %s\nRiskier: %s"
                  .formatted(
                      Form.remark(said.changed()),
                      Form.remark(said.moreForgiving()),
                      Form.remark(said.riskier()))));
    } catch (UnusableAnswer | Refusal none) {
      LOG.info("Repair {} has no model's review. {}", repair.id(), none.getMessage());
      return Optional.empty();
    }
  }

  private Papers papers(Repair repair, Attempt proposal) {
    Breakage breakage = repair.dossier().breakage().load(blobs);
    Exhibits exhibits = new Exhibits(breakage);
    Veil veil = exhibits.veil();
    List<Row> rows =
        Exhibits.counterparts(
            blobs.getRows(proposal.rows()), exhibits.samples(), breakage.key(), veil);
    String checks =
        blobs.getJson(proposal.proof(), Proof.class).checks().stream()
            .map(Material::line)
            .collect(joining("\n"));
    int share = ROWS / Math.clamp(rows.size(), 1, ROWS);
    return new Papers(
        cut(veil.redact(blobs.get(proposal.diff()).utf8()), DIFF),
        cut(veil.redact(proposal.summary() + "\n" + checks), PROOF),
        rows.stream()
            .limit(ROWS)
            .map(row ->
                new Exhibit(
                    cut(Material.lines(List.of(row)).getFirst(), share * RECORD),
                    cut(
                        exhibits.excerpt(breakage.page(), List.of(row), share * HTML / 2),
                        share * HTML)))
            .toList());
  }

  private static String cut(String text, int bytes) {
    byte[] encoded = text.getBytes(UTF_8);
    return encoded.length <= bytes ? text : new String(encoded, 0, bytes, UTF_8) + "…";
  }
}
