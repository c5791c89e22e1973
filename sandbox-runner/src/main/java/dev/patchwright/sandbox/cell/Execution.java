package dev.patchwright.sandbox.cell;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.dom.Html;
import dev.patchwright.sandbox.cheerio.Cheerio;
import dev.patchwright.sandbox.cheerio.Guest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** One run of a parser, in a context of its own. */
final class Execution implements AutoCloseable {
  private static final Pattern MODULE_WORD = Pattern.compile("\\b(?:export|import)\\b");

  private final Job job;
  private final Limits limits;
  private final Context context;
  private final Map<String, Object> host = new HashMap<>();
  private final AtomicReference<@Nullable Failure> stopped = new AtomicReference<>();
  private final Tracer tracer;
  private final Guest guest = new Guest(this::library);
  private final Cheerio cheerio;
  private final Value library;
  private @Nullable List<Row> rows;

  Execution(Context context, Job job, Document document, Limits limits) {
    this.context = context;
    this.job = job;
    this.limits = limits;
    tracer = new Tracer(job.traceNodes() ? Html.ordinals(document) : Map.of(), this::stack);
    cheerio = new Cheerio(guest, tracer);
    cheerio.offer(this::define);
    host.put("document", cheerio.selectionOf(document));
    new Urls().offer(this::define);
    offerWorld();
    library = context.eval(Scripts.LIBRARY).execute(ProxyObject.fromMap(host));
  }

  /** Runs the parser, which is given as a script so that the engine can keep its parsed form. */
  Run run(Source script) {
    try {
      attempt(script);
    } catch (StackOverflowError | NoClassDefFoundError error) {
      if (!Failures.comesOfOverflow(error)) {
        throw error;
      }
      stopped.compareAndSet(null, Failures.overflow());
    }
    Failure failure = stopped.get();
    return failure == null
        ? new Run.Completed(requireNonNull(rows), tracer.trace())
        : failure.asRun(tracer.trace());
  }

  /** Ends the run in a way that the script can't catch. Any thread may call this. */
  void stop(Failure failure) {
    stopped.compareAndSet(null, failure);
    close();
  }

  boolean changedPage() {
    return cheerio.changedPage();
  }

  @Override
  public void close() {
    context.close(true);
  }

  private void attempt(Source script) {
    try {
      start(script);
    } catch (Failure failure) {
      stopped.compareAndSet(null, failure);
    } catch (PolyglotException thrown) {
      stopped.compareAndSet(null, Failures.of(thrown, limits));
    } catch (IllegalStateException closed) {
      if (stopped.get() == null) {
        throw closed;
      }
    }
  }

  private void start(Source script) {
    Value program = parse(script);
    Value result = program == null ? context.eval(module()) : program.execute();
    Value declared = context.eval(Scripts.DECLARED_PARSE);
    Value found =
        program == null
            ? library.invokeMember("run", declared, result)
            : library.invokeMember("run", declared);
    if (!found.asBoolean()) {
      throw new Failure(
          Run.Cause.SYNTAX,
          "The parser neither defines nor exports a function parse($, page). Add one.");
    }
    if (rows == null) {
      throw new Failure(
          Run.Cause.BAD_RECORDS,
          "parse() returned a promise that never settled. Return an array of records.");
    }
  }

  /** Null where the text is no script, but may be a module. */
  private @Nullable Value parse(Source script) {
    try {
      return context.parse(script);
    } catch (PolyglotException thrown) {
      if (thrown.isSyntaxError()
          && !MODULE_WORD.matcher(String.valueOf(thrown.getMessage())).find()) {
        throw Failures.syntax(thrown);
      }
      return null;
    }
  }

  private Source module() {
    Source module = Scripts.module(job.parser());
    try {
      context.parse(module);
      return module;
    } catch (PolyglotException thrown) {
      throw thrown.isSyntaxError() ? Failures.syntax(thrown) : thrown;
    }
  }

  private void offerWorld() {
    host.put("url", job.page().url());
    host.put("fetchedAt", job.page().fetchedAt().toString());
    host.put("now", (double) job.page().fetchedAt().toEpochMilli());
    SplittableRandom random = new SplittableRandom(job.seed());
    define("random", _ -> random.nextDouble());
    define(
        "deliver",
        args -> {
          rows = RecordReader.read(args[0]);
          return true;
        });
    define(
        "rejected",
        args -> {
          throw Failures.threw(args[0].asString(), "");
        });
    define(
        "print",
        args -> {
          tracer.print(args[0].asString());
          return true;
        });
  }

  private void define(String name, Guest.Body body) {
    host.put(name, guest.function(name, args -> call(body, args)));
  }

  private @Nullable Object call(Guest.Body body, Value[] args) {
    try {
      return body.call(args);
    } catch (Failure failure) {
      stop(failure);
      throw failure;
    }
  }

  private Value library() {
    return library;
  }

  private String stack() {
    Value stack = guest.ask("stack");
    return stack.isString() ? stack.asString() : "";
  }
}
