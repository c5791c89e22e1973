package dev.patchwright.activities.model;

import static java.util.Comparator.comparing;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.model.ModelDiagnosis;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.brief.Brief;
import dev.patchwright.engine.brief.Veil;
import dev.patchwright.workflows.model.Dealings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the prompt files are filled with. */
final class Material {
  private static final int LONGEST_VALUE = 300;
  private static final int MOST_ITEMS = 8;
  private static final int LONGEST_CODE = 30_000;
  private static final int OTHERS_SHOWN = 2;
  private static final int OWN_SHOWN = 3;

  private Material() {}

  record Tried(
      String author,
      String parser,
      Verdict verdict,
      int count,
      List<String> findings,
      List<String> output) {}

  /** For the diagnosis and for each patch. */
  record Break(
      Brief brief,
      String fields,
      String retired,
      List<String> samples,
      List<String> misread,
      List<Tried> tried,
      @Nullable String diagnosis,
      List<String> unusable,
      int attempt) {}

  record Syntax(String parser, String error) {}

  static Break of(Dealings dealings, Blobs blobs) {
    Brief brief = blobs.getJson(dealings.brief(), Brief.class);
    List<Attempt> own = dealings.own();
    List<Tried> tried =
        Stream.concat(
                dealings.others().stream()
                    .sorted(comparing(attempt -> attempt.verdict() == Verdict.REFUTED))
                    .limit(OTHERS_SHOWN),
                own.stream().skip(Math.max(0, own.size() - OWN_SHOWN)))
            .map(attempt ->
                tried(attempt, own.contains(attempt) ? "you" : "another tool", brief, blobs))
            .toList();
    ModelDiagnosis diagnosis =
        dealings.diagnosis() == null
            ? null
            : blobs.getJson(dealings.diagnosis(), ModelDiagnosis.class);
    return new Break(
        brief,
        String.join(", ", brief.fields()),
        String.join(", ", brief.retired()),
        lines(brief.samples()),
        lines(brief.misread()),
        tried,
        diagnosis == null ? null : brief.veil().redact(diagnosis.cause() + "\n" + diagnosis.plan()),
        dealings.unusable(),
        dealings.attemptsUsed() + 1);
  }

  private static Tried tried(Attempt attempt, String author, Brief brief, Blobs blobs) {
    Veil veil = brief.veil();
    List<String> findings =
        blobs.getJson(attempt.proof(), Proof.class).checks().stream()
            .filter(check ->
                check.status() == Proof.Status.FAILED
                    || check.status() == Proof.Status.INCONCLUSIVE)
            .map(check -> veil.redact(line(check)))
            .toList();
    String parser =
        Ascii.truncate(
            veil.redact(Parser.load(blobs, attempt.patch().sha256()).source()), LONGEST_CODE, "…");
    return new Tried(
        author,
        parser.strip(),
        attempt.verdict(),
        attempt.count(),
        findings,
        lines(brief.shownOf(blobs.getRows(attempt.rows()))));
  }

  static String line(Proof.Check check) {
    return "%s (%s): %s".formatted(check.name(), check.status(), check.detail());
  }

  /** A record on each line, with long values cut short. */
  static List<String> lines(List<Row> rows) {
    return rows.stream()
        .map(row -> Json.write(Maps.transformValues(row.fields(), Material::shortened)))
        .toList();
  }

  private static Value shortened(Value value) {
    return switch (value) {
      case Value.Text(String text) -> new Value.Text(Ascii.truncate(text, LONGEST_VALUE, "…"));
      case Value.Items(List<Value> items) ->
          new Value.Items(
              Stream.concat(
                      items.stream().limit(MOST_ITEMS).map(Material::shortened),
                      Stream.of(new Value.Text("…")).filter(_ -> items.size() > MOST_ITEMS))
                  .toList());
      default -> value;
    };
  }
}
