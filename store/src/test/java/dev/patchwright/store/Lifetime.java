package dev.patchwright.store;

import static java.util.stream.Collectors.toMap;

import dev.patchwright.core.Ids;
import dev.patchwright.core.access.Account;
import dev.patchwright.core.access.Pass;
import dev.patchwright.core.access.Role;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.HostLine;
import dev.patchwright.core.model.Answer;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.model.ModelDiagnosis;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.model.Question;
import dev.patchwright.core.model.Spending;
import dev.patchwright.core.model.Tokens;
import dev.patchwright.core.notice.Cursor;
import dev.patchwright.core.notice.PostedMessage;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Finale;
import dev.patchwright.core.repair.Outline;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.KnownPage;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.rules.Checks;
import dev.patchwright.store.rules.Promotion;
import dev.patchwright.store.rules.Repairs;
import dev.patchwright.store.rules.Tickets;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

/** Lives through a source's days by the store's own rules, on a clock that it moves. */
public final class Lifetime implements AutoCloseable {
  private final AtomicReference<Instant> now = new AtomicReference<>(Samples.START);
  public final Store store;

  public Lifetime(StoreSettings settings) {
    this.store = settings.open(now::get);
    Samples.addSource(store);
  }

  public void pass(Duration time) {
    now.updateAndGet(at -> at.plus(time));
  }

  public Check check(Outcome outcome, String title) {
    pass(Duration.ofMinutes(1));
    Source source = store.source(Samples.NAME);
    Inspection inspection =
        Inspection.of(
            Judgement.of(outcome, "Because."),
            Samples.output(store, store.now(), title),
            source.openRepair());
    String id = Ids.next();
    store.change(change ->
        new Checks(change, store.blobs()).record(id, Grounds.of(source), inspection, null));
    return store.find(Tables.CHECKS, id).orElseThrow();
  }

  /** Returns the repair that then waits for approval. */
  public String propose(String parser) {
    Check drifted = check(Outcome.DRIFTED, "broken before " + parser);
    Blobs blobs = store.blobs();
    Attempt attempt =
        new Attempt(
            new Patch(blobs.put(Blob.of(parser)), "retarget", "A selector changed."),
            Verdict.PROVEN,
            "Proven.",
            blobs.put(Blob.of("proof of " + parser)),
            blobs.putJson(List.of(Map.of("title", "read by " + parser))),
            1,
            blobs.put(Blob.of("diff to " + parser)),
            true,
            null);
    store.run(change -> new Repairs(change, drifted.repair()).attempted(attempt));
    store.run(
        change -> new Repairs(change, drifted.repair()).conclude(new Conclusion.Proposal(attempt)));
    return drifted.repair();
  }

  public static void approve(Store store, String id) {
    Repair repair = store.repair(id);
    Finale finale = Promotion.finale(store, repair).orElseThrow();
    store.run(change -> {
      Sender sender = new Sender("tester", Tickets.issue(change, repair, "tester").id());
      Promotion.promote(change, store.blobs(), id, finale, finale.proposal(), sender);
    });
  }

  /** Leaves a document in every table, one repair shipped and one waiting, which is returned. */
  public String fillEveryTable() {
    check(Outcome.HEALTHY, "naïve 😀\nsecond line");
    approve(store, propose("v2"));
    String waiting = propose("v3");
    annotate(waiting);
    Hash digest = Blob.of("no blob").hash();
    Baseline page = Samples.output(store, store.now(), "a detail page");
    Hash download = store.blobs().put(Blob.wrap(new byte[] {0, -1, 2}));
    Instant at = store.now();
    store.run(change -> {
      change.put(Tables.ACCOUNTS, new Account("reader", Role.READ_ONLY, digest, at, "tester"));
      change.put(Tables.PASSES, new Pass(digest, Pass.Kind.SESSION, digest, at.plusSeconds(60)));
      change.put(Tables.CURSORS, new Cursor("webhook", 2, null, at, 0, null));
      change.put(
          Tables.KNOWN_PAGES,
          new KnownPage(Samples.NAME, "https://example.com/1", 0, 1, page, null));
      change.put(Tables.OUTLINES, new Outline(Blob.of("v2").hash(), "li", List.of()));
      change.put(Tables.HOST_LINES, new HostLine("example.com", at, at));
      change.put(
          Tables.BROWSER_RUNS,
          new BrowserRun(
              "run",
              Samples.NAME,
              "check",
              at,
              List.of(),
              null,
              List.of(new BrowserRun.SavedFile(1, "a.pdf", 3, download)),
              List.of()));
    });
    return waiting;
  }

  /** What models, the reviewer and Slack leave behind for a repair. */
  public void annotate(String repair) {
    Hash digest = Blob.of("asked about " + repair).hash();
    Question question = new Question(digest, Samples.NAME, repair, Purpose.PATCH, "a-model");
    Hash patch = store.repair(repair).proposal().patch().sha256();
    Instant at = store.now();
    store.run(change -> {
      change.put(
          Tables.MODEL_CALLS,
          new ModelCall(
              Ids.next(),
              question,
              at,
              at,
              ModelCall.Stage.ANSWERED,
              Tokens.NONE,
              5,
              new BigDecimal("0.0120")));
      change.put(Tables.SPENDING, Spending.none("repair-" + repair));
      change.put(Tables.ANSWERS, new Answer(question, at, Answer.Ending.WHOLE, "An answer."));
      change.put(
          Tables.DIAGNOSES,
          new ModelDiagnosis(repair, Samples.NAME, "a-model", "A cause.", "A plan.", at));
      change.put(
          Tables.REVIEWS, new Review(repair, Samples.NAME, patch, "a-model", "A brief.", at));
      change.put(
          Tables.SLACK_MESSAGES, new PostedMessage(repair, Samples.NAME, "C1", "1.2", digest, at));
    });
  }

  /** Every table's documents, by its name. */
  public static Map<String, List<?>> documents(Store store) {
    return Tables.all().stream().collect(toMap(Table::name, table -> store.list(table.all())));
  }

  @Override
  public void close() {
    store.close();
  }
}
