package dev.patchwright.activities.model;

import com.google.common.base.Ascii;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Range;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.model.Answer;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.model.Question;
import dev.patchwright.core.model.Tokens;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.rules.Ledger;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The only way to a model: every call is reserved, made, billed and stored here. */
public final class Consultant {
  private static final int MORE_ROOM = 4;
  private static final int LONGEST_ANSWER = 200_000;
  private static final Duration CROWDED_PAUSE = Duration.ofMillis(200);
  private static final Duration GRACE = Duration.ofMinutes(1);

  /** Whose account a call goes on. */
  public record Payer(String source, String repair) {}

  private final Store store;
  private final ModelSettings settings;
  private final Map<Endpoint, ModelClient> clients = new ConcurrentHashMap<>();

  public Consultant(Store store, ModelSettings settings) {
    this.store = store;
    this.settings = settings;
  }

  /** One tiny call. Any answer shows that the address, the key and the name are right. */
  public void greet(Model model) {
    record Nothing() {}
    answer(
        new Payer("(doctor)", Ids.next()),
        model,
        Purpose.DOCTOR,
        Prompt.of(Purpose.DOCTOR, new Nothing()),
        64);
  }

  /**
   * Asks for an answer of the given form. One that is cut off is asked for again with more room.
   *
   * @throws Refusal where a cap is met
   * @throws ApplicationFailure where the service has a fault
   */
  <T extends Form> T ask(Payer payer, Model model, Purpose purpose, Record scope, Class<T> form)
      throws UnusableAnswer {
    return ask(payer, model, purpose, Prompt.of(purpose, scope), form);
  }

  <T extends Form> T ask(Payer payer, Model model, Purpose purpose, Prompt prompt, Class<T> form)
      throws UnusableAnswer {
    Range<Integer> rooms = rooms(purpose);
    for (int room = rooms.lowerEndpoint(); rooms.contains(room); room *= MORE_ROOM) {
      Answer answer = answer(payer, model, purpose, prompt, room);
      if (answer.ending() == Answer.Ending.BLOCKED) {
        throw new UnusableAnswer(
            "The answer was blocked (%s).".formatted(Ascii.truncate(answer.text(), 60, "…")));
      }
      if (answer.ending() == Answer.Ending.WHOLE) {
        return Form.read(answer.text(), form);
      }
    }
    throw new UnusableAnswer(
        "The answer was cut off even with room for %d tokens.".formatted(rooms.upperEndpoint()));
  }

  private static Range<Integer> rooms(Purpose purpose) {
    return switch (purpose) {
      case PATCH -> Range.closed(16_384, 65_536);
      case DIAGNOSIS, SYNTAX -> Range.closed(4_096, 65_536);
      case REVIEW, HEALING, DOCTOR -> Range.closed(2_048, 8_192);
    };
  }

  private Answer answer(Payer payer, Model model, Purpose purpose, Prompt prompt, int room) {
    Hash digest = Blob.of(Json.write(List.of(payer, model.name(), prompt, room))).hash();
    Question question = new Question(digest, payer.source(), payer.repair(), purpose, model.name());
    return store
        .find(Tables.ANSWERS, digest.hex())
        .orElseGet(() -> call(question, model, prompt, room));
  }

  private Answer call(Question question, Model model, Prompt prompt, int room) {
    ModelClient client = clients.computeIfAbsent(model.endpoint(), this::connect);
    ModelCall call = reserve(question, model.price().of(new Tokens(prompt.mostTokens(), room, 0)));
    Stopwatch watch = Stopwatch.createStarted();
    ModelClient.Completion completion;
    try {
      completion = client.complete(model.name(), prompt, room);
    } catch (IOException thrown) {
      Fault fault = new Fault(model, thrown);
      ModelCall ended =
          fault.mayBeBilled() ? call.lost(watch.elapsed()) : call.failed(watch.elapsed());
      store.run(change -> new Ledger(change).settle(ended));
      throw fault.toFailure();
    }
    Tokens used = completion.used();
    ModelCall ended =
        used == null
            ? call.lost(watch.elapsed())
            : call.answered(used, model.price(), watch.elapsed());
    String text =
        Ascii.truncate(model.endpoint().key().scrub(completion.text()), LONGEST_ANSWER, "…");
    Answer answer = new Answer(question, store.now(), completion.ending(), text);
    store.run(change -> new Ledger(change).settle(ended, answer));
    return answer;
  }

  /**
   * Calls cost far less than they reserve, so one that only others' reservations keep out waits.
   */
  private ModelCall reserve(Question question, BigDecimal worstCase) {
    Duration within = settings.timeout().plus(GRACE);
    Stopwatch waited = Stopwatch.createStarted();
    while (true) {
      switch (store.change(
          change -> new Ledger(change).reserve(question, worstCase, within, settings.caps()))) {
        case Ledger.Reserved(ModelCall call) -> {
          return call;
        }
        case Ledger.Capped capped
            when capped.forNow() && waited.elapsed().compareTo(within.plus(GRACE)) < 0 ->
            Uninterruptibles.sleepUninterruptibly(CROWDED_PAUSE);
        case Ledger.Capped capped -> throw Refusal.conflict(capped.why());
      }
    }
  }

  /** Google's client is large, so it is loaded for the first call and not before. */
  private ModelClient connect(Endpoint endpoint) {
    return switch (endpoint) {
      case Endpoint.GeminiApi api -> GeminiClient.of(api, settings.timeout());
      case Endpoint.Vertex vertex -> GeminiClient.of(vertex, settings.timeout());
      case Endpoint.OpenAiCompatible local -> new OpenAiClient(local, settings.timeout());
    };
  }
}
