package dev.patchwright.cli.model;

import static dev.patchwright.cli.model.ModelServer.KEY;
import static dev.patchwright.cli.model.ModelServer.USD_A_CALL;
import static dev.patchwright.cli.model.ModelServer.ends;
import static dev.patchwright.cli.model.ModelServer.fails;
import static dev.patchwright.cli.model.ModelServer.hangs;
import static dev.patchwright.cli.model.ModelServer.rateLimits;
import static dev.patchwright.cli.model.ModelServer.says;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.patchwright.activities.model.Author;
import dev.patchwright.activities.model.Consultant;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.activities.model.Permission;
import dev.patchwright.cli.model.ModelServer.Call;
import dev.patchwright.cli.model.ModelServer.Line;
import dev.patchwright.cli.model.ModelServer.Reply;
import dev.patchwright.cli.model.ModelServer.Wire;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.model.ModelReply;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.model.Tokens;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import io.temporal.failure.ApplicationFailure;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One call at a time, by the real clients, with every fault of the service. */
class ModelCallsTest {
  private static final String WHOLE = "{\"parser\": \"function parse() {}\"}";

  @AutoClose private final ModelServer server = new ModelServer();
  private final MemoryBlobs blobs = new MemoryBlobs();
  @TempDir Path folder;
  @AutoClose private Store store;

  @BeforeEach
  void open() {
    store =
        new Store(
            SqliteDatabase.open(folder.resolve(StoreSettings.SQLITE_FILE)),
            blobs,
            InstantSource.system());
  }

  /** By a new author each time, as after a restart. */
  private ModelReply ask(Wire wire, String... more) {
    ModelSettings settings = ModelSettings.from(server.environment(wire, more));
    return new Author(
            store,
            blobs,
            settings,
            new Consultant(store, settings),
            id -> new Permission.Grant(new Consultant.Payer("shop", id), null))
        .mendSyntax(
            "r1",
            new Patch(blobs.put(Blob.of("function parse( {")), "model", "A note."),
            "Syntax error");
  }

  private ApplicationFailure failure(Wire wire, Line line, String... more) {
    server.on(Purpose.SYNTAX, line);
    return catchThrowableOfType(ApplicationFailure.class, () -> ask(wire, more));
  }

  private List<ModelCall> ledger() {
    return store.list(Tables.MODEL_CALLS.all());
  }

  @ParameterizedTest
  @EnumSource
  void billsThinkingAsOutputAndPaysOnceForAStoredAnswer(Wire wire) {
    server.on(Purpose.SYNTAX, says(WHOLE));

    ModelReply first = ask(wire);

    assertThat(ask(wire)).isEqualTo(first);
    assertThat(blobs.get(((ModelReply.Given) first).content()).utf8())
        .isEqualTo("function parse() {}\n");
    assertThat(ledger())
        .singleElement()
        .satisfies(call -> {
          assertThat(call.tokens()).isEqualTo(new Tokens(1000, 200, 300));
          assertThat(call.usd()).isEqualByComparingTo(USD_A_CALL);
          assertThat(call.question().purpose()).isEqualTo(Purpose.SYNTAX);
        });
    assertThat(server.calls())
        .singleElement()
        .satisfies(call -> {
          assertThat(call.path())
              .endsWith(
                  switch (wire) {
                    case GEMINI -> "/models/gemini-3.7-flash:generateContent";
                    case VERTEX -> "/publishers/google/models/gemini-3.7-flash:generateContent";
                    case OPENAI -> "/v1/chat/completions";
                  });
          assertThat(call.headers().getFirst(call.openAi() ? "Authorization" : "x-goog-api-key"))
              .endsWith(KEY);
        });
  }

  @ParameterizedTest
  @EnumSource
  void asksAgainWithMoreRoomWhereAnAnswerIsCutOffEvenIfItWouldParse(Wire wire) {
    server.on(Purpose.SYNTAX, ends("{\"parser\": \"half\"}", "MAX_TOKENS", "length"), says(WHOLE));

    assertThat(blobs.get(((ModelReply.Given) ask(wire)).content()).utf8()).startsWith("function");
    assertThat(server.calls()).extracting(Call::room).containsExactly(4_096, 16_384);
    assertThat(ledger()).hasSize(2);
  }

  @Test
  void givesUpOnAnAnswerThatIsAlwaysCutOff() {
    server.on(Purpose.SYNTAX, ends("", "MAX_TOKENS", "length"));

    assertThat(((ModelReply.Unusable) ask(Wire.GEMINI)).why()).contains("cut off", "65536");
    assertThat(server.calls()).hasSize(3);
  }

  static Stream<Arguments> unusableAnswers() {
    return Stream.of(Wire.GEMINI, Wire.OPENAI)
        .flatMap(wire ->
            Stream.of(
                Arguments.of(wire, "blocked", ends(WHOLE, "SAFETY", "content_filter")),
                Arguments.of(
                    wire,
                    "blocked",
                    (Line)
                        _ ->
                            new Reply(
                                200,
                                Map.of(),
                                "{\"promptFeedback\": {\"blockReason\": \"OTHER\"}}")),
                Arguments.of(wire, "empty", says(" ")),
                Arguments.of(wire, "fence", says("```json\n" + WHOLE + "\n```")),
                Arguments.of(
                    wire, "fence", says("{\"parser\": \"```js\\nfunction parse() {}\\n```\"}")),
                Arguments.of(wire, "not JSON", says("{\"parser\": ")),
                Arguments.of(wire, "not JSON", says("null")),
                Arguments.of(wire, "not JSON", says(WHOLE + " and so on")),
                Arguments.of(wire, "not JSON", says("{\"code\": \"function parse() {}\"}"))));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("unusableAnswers")
  void anUnusableAnswerIsAResultAndIsPaidFor(Wire wire, String why, Line line) {
    server.on(Purpose.SYNTAX, line);

    assertThat(((ModelReply.Unusable) ask(wire)).why()).contains(why);
    assertThat(ledger()).singleElement().satisfies(call -> assertThat(call.usd()).isPositive());
  }

  @ParameterizedTest
  @EnumSource
  void aRateLimitPassesItsDelayOnAndCostsNothing(Wire wire) {
    ApplicationFailure failure = failure(wire, rateLimits(37));

    assertThat(failure.isNonRetryable()).isFalse();
    assertThat(failure.getNextRetryDelay()).hasSeconds(37);
    assertThat(ledger()).singleElement().satisfies(call -> assertThat(call.usd()).isZero());
  }

  @Test
  void aDailyQuotaIsNotWaitedFor() {
    ApplicationFailure failure = failure(Wire.GEMINI, rateLimits(7 * 3600));

    assertThat(failure.isNonRetryable()).isTrue();
    assertThat(failure).hasMessageContaining("a wait of 7h");
  }

  @ParameterizedTest
  @EnumSource
  void noClientRetriesAServerErrorByItself(Wire wire) {
    assertThat(
            failure(wire, _ -> new Reply(503, Map.of("Retry-After", "0"), "<h1>Down</h1>"))
                .isNonRetryable())
        .isFalse();
    assertThat(server.calls()).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"GEMINI", "OPENAI"})
  void aTimeoutIsChargedAtItsWorst(Wire wire) {
    ApplicationFailure failure = failure(wire, hangs(), "PATCHWRIGHT_MODEL_TIMEOUT", "1s");

    assertThat(failure.isNonRetryable()).isFalse();
    assertThat(failure).hasMessageContaining("PATCHWRIGHT_MODEL_TIMEOUT");
    assertThat(ledger())
        .singleElement()
        .satisfies(call -> {
          assertThat(call.stage()).isEqualTo(ModelCall.Stage.LOST);
          assertThat(call.usd()).isGreaterThan(USD_A_CALL);
        });
  }

  @ParameterizedTest
  @EnumSource(names = {"GEMINI", "OPENAI"})
  void aReplyThatIsNoJsonNamesTheAddress(Wire wire) {
    assertThat(failure(wire, _ -> new Reply(200, Map.of(), "<h1>Welcome</h1>")))
        .hasMessageContaining("_URL");
  }

  @Test
  void aServerThatIsDownCostsNothing() {
    server.close();

    assertThat(failure(Wire.OPENAI, says(WHOLE))).hasMessageContaining("PATCHWRIGHT_AUTHOR_URL");
    assertThat(ledger()).singleElement().satisfies(call -> assertThat(call.usd()).isZero());
  }

  @ParameterizedTest
  @CsvSource({
    "GEMINI, 400, API key not valid, GEMINI_API_KEY",
    "VERTEX, 403, Denied, GEMINI_API_KEY",
    "OPENAI, 401, Unknown, PATCHWRIGHT_AUTHOR_KEY",
    "GEMINI, 404, No such model, PATCHWRIGHT_AUTHOR_MODEL",
    "OPENAI, 404, No such model, PATCHWRIGHT_AUTHOR_MODEL"
  })
  void aBadSettingFailsAtOnceByItsNameAndWithoutTheKey(
      Wire wire, int status, String message, String setting) {
    ApplicationFailure failure = failure(wire, fails(status, message + ": " + KEY));

    assertThat(failure.isNonRetryable()).isTrue();
    assertThat(failure)
        .hasMessageContainingAll(message, "Check " + setting)
        .hasMessageNotContaining(KEY)
        .hasNoCause();
  }

  @Test
  void theKeyDoesNotFollowARedirect() {
    try (ModelServer other = new ModelServer()) {
      assertThat(
              failure(Wire.GEMINI, _ -> new Reply(307, Map.of("Location", other.address()), ""))
                  .isNonRetryable())
          .isTrue();
      assertThat(other.calls()).isEmpty();
    }
  }

  @Test
  void aKeyThatIsEchoedInAnAnswerIsNotStored() {
    server.on(Purpose.SYNTAX, says("{\"parser\": \"// " + KEY + "\"}"));

    assertThat(blobs.get(((ModelReply.Given) ask(Wire.GEMINI)).content()).utf8())
        .doesNotContain(KEY);
    assertThat(Json.write(store.list(Tables.ANSWERS.all()))).contains("parser").doesNotContain(KEY);
  }

  @Test
  void theDoctorBooksOneCallForEachModelAndNamesWhatFails() {
    server.on(Purpose.DOCTOR, says("{\"ready\": true}"), fails(404, "No such model"));

    List<Doctor.Result> results =
        new Doctor(folder, server.environment(Wire.GEMINI)).storeAndModels();

    assertThat(results)
        .extracting(Doctor.Result::part, Doctor.Result::ok)
        .containsExactly(tuple("store", true), tuple("author", true), tuple("reviewer", false));
    assertThat(results.getLast().detail()).contains("gemma-4-31b-it", "PATCHWRIGHT_REVIEWER_MODEL");
    assertThat(ledger()).hasSize(2).allMatch(call -> call.question().purpose() == Purpose.DOCTOR);
  }
}
