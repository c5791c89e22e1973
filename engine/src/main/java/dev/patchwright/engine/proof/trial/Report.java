package dev.patchwright.engine.proof.trial;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Proof.Check;
import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.core.proof.Proof.Reach;
import dev.patchwright.core.proof.Proof.Status;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what the checks find, and writes the proof. No withheld value gets into it. */
public final class Report {
  private static final int LONGEST_QUOTE = 70;
  private static final int SHORTEST_SECRET = 3;

  private record Objection(Name check, Status status, @Nullable String field, String sentence) {}

  private final Key key;
  private final List<String> secrets;
  private final Set<List<String>> withheldKeys = new HashSet<>();
  private final List<Objection> objections = new ArrayList<>();
  private final Map<Name, Check> outcomes = new EnumMap<>(Name.class);
  private final Multiset<String> checked = HashMultiset.create();
  private final Set<String> probed = new HashSet<>();
  private final Set<String> derived = new HashSet<>();
  private final Map<String, String> notes = new HashMap<>();
  private String basis = "";

  public Report(Evidence evidence) {
    key = evidence.key();
    Set<String> withheld = new HashSet<>();
    Set<String> shown = new HashSet<>();
    for (Evidence.Known known : evidence.known()) {
      boolean secret = known.origin() == Evidence.Origin.WITHHELD;
      known
          .row()
          .fields()
          .values()
          .forEach(value -> (secret ? withheld : shown).addAll(value.plainItems()));
      if (secret) {
        withheldKeys.add(key.of(known.row()));
      }
    }
    secrets =
        Sets.difference(withheld, shown).stream()
            .filter(value -> value.length() >= SHORTEST_SECRET)
            .sorted(
                comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
            .toList();
  }

  public void refute(Name check, @Nullable String field, String sentence) {
    objections.add(new Objection(check, Status.FAILED, field, sentence));
  }

  public void doubt(Name check, @Nullable String field, String sentence) {
    objections.add(new Objection(check, Status.INCONCLUSIVE, field, sentence));
  }

  /** What to say of the check if nothing speaks against it. */
  public void pass(Name check, String detail) {
    outcomes.put(check, new Check(check, Status.PASSED, detail));
  }

  public void skip(Name check, String why) {
    outcomes.put(check, new Check(check, Status.SKIPPED, why));
  }

  /** The sentence with which a proof's summary opens. */
  public void restsOn(String sentence) {
    basis = sentence;
  }

  public void checked(String field, int records, String note) {
    checked.add(field, records);
    notes.put(field, note);
  }

  public void probed(String field) {
    probed.add(field);
  }

  public void derived(String field) {
    derived.add(field);
  }

  public boolean refuted() {
    return objections.stream().anyMatch(objection -> objection.status() == Status.FAILED);
  }

  public String quote(Value value) {
    return value.absent() ? "nothing" : quote(String.join("; ", value.plainItems()));
  }

  public String quote(String text) {
    return '"' + Ascii.truncate(redact(text), LONGEST_QUOTE, "…") + '"';
  }

  /** How a sentence refers to a record. */
  public String name(Row row) {
    String identity = String.join(" ", key.of(row)).strip();
    if (withheldKeys.contains(key.of(row))) {
      return "a withheld record";
    }
    return identity.isEmpty() ? "a record with no key" : "the record " + quote(identity);
  }

  /** Blanks the withheld values in text that comes from a page or a parser. */
  public String redact(String text) {
    String redacted = text;
    for (String secret : secrets) {
      redacted = redacted.replace(secret, "[withheld]");
    }
    return redacted;
  }

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public Proof toProof(List<String> fields, List<Row> output) {
    List<Check> checks = Stream.of(Name.values()).map(this::check).toList();
    List<Reach> reach = fields.stream().map(field -> reach(field, output)).toList();
    Optional<Objection> gravest = gravest(_ -> true);
    String summary = gravest.map(Objection::sentence).orElseGet(() -> summary(reach));
    return new Proof(verdict(gravest), summary, checks, reach);
  }

  private String summary(List<Reach> reach) {
    List<String> unprobed =
        reach.stream()
            .filter(field -> !field.probed() && field.filled() > 0)
            .map(Reach::field)
            .toList();
    return basis
        + (unprobed.isEmpty()
            ? " Every field follows the page when its values are changed."
            : " Not probed: %s.".formatted(String.join(", ", unprobed)));
  }

  private Check check(Name name) {
    List<Objection> raised =
        objections.stream()
            .filter(objection -> objection.check() == name)
            .sorted(comparing(Objection::status))
            .toList();
    if (raised.isEmpty()) {
      return outcomes.getOrDefault(name, new Check(name, Status.SKIPPED, "Not reached."));
    }
    return new Check(
        name,
        raised.getFirst().status(),
        raised.stream().map(Objection::sentence).distinct().limit(4).collect(joining(" ")));
  }

  private Reach reach(String field, List<Row> output) {
    int filled = (int) output.stream().filter(row -> !row.get(field).absent()).count();
    Optional<Objection> own = gravest(objection -> field.equals(objection.field()));
    // A field of a parser that was stopped short has not been through all the checks.
    Verdict verdict =
        own.isEmpty() && (refuted() || checked.count(field) == 0) && !objections.isEmpty()
            ? Verdict.INCONCLUSIVE
            : verdict(own);
    String note =
        own.map(Objection::sentence).orElseGet(() -> notes.getOrDefault(field, "Not reached."));
    boolean followed = probed.contains(field) && !derived.contains(field);
    return new Reach(
        field, verdict, checked.count(field), filled, followed, derived.contains(field), note);
  }

  private Optional<Objection> gravest(Predicate<Objection> wanted) {
    return objections.stream()
        .filter(wanted)
        .min(comparing(Objection::status).thenComparing(Objection::check));
  }

  private static Verdict verdict(Optional<Objection> objection) {
    return objection
        .map(raised -> raised.status() == Status.FAILED ? Verdict.REFUTED : Verdict.INCONCLUSIVE)
        .orElse(Verdict.PROVEN);
  }
}
