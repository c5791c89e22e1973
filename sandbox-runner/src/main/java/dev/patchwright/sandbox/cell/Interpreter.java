package dev.patchwright.sandbox.cell;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.dom.Html;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/**
 * Runs parsers in this process, each in a fresh context without host access. It can't cap their
 * memory, and a few operations outlast its deadline, so untrusted code belongs in a cell. Safe for
 * use by several threads.
 */
public final class Interpreter implements Sandbox {

  private static final int KEPT_PARSER_CHARACTERS = 1 << 18;
  private static final ScheduledThreadPoolExecutor DEADLINES = deadlines();

  private record Parsed(Page page, Document document) {
    boolean isOf(Page other) {
      return page.body().equals(other.body()) && Objects.equals(page.charset(), other.charset());
    }
  }

  private final Limits limits;

  /**
   * A run takes it out, and puts it back if it left it unchanged. More than one would cost more in
   * garbage collection than they save in parsing.
   */
  private final AtomicReference<@Nullable Parsed> lastPage = new AtomicReference<>();

  /** The engine keeps a parser's syntax tree for as long as someone holds its source. */
  private final Cache<Parser, Source> scripts =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(KEPT_PARSER_CHARACTERS)
          .weigher((Parser parser, Source _) -> 1024 + parser.source().length())
          .build();

  /** One that no script has touched. */
  private final AtomicReference<@Nullable Context> spare = new AtomicReference<>();

  public Interpreter() {
    this(Limits.DEFAULT);
  }

  public Interpreter(Limits limits) {
    this.limits = limits;
  }

  @Override
  public List<Run> run(List<Job> jobs) {
    return jobs.stream().map(job -> run(job, () -> {})).toList();
  }

  /** Calls {@code started} when the page is parsed and the parser's own time begins. */
  Run run(Job job, Runnable started) {
    Document document = take(job.page());
    try (Execution execution =
        new Execution(
            requireNonNullElseGet(spare.getAndSet(null), Scripts::newContext),
            job,
            document,
            limits)) {
      started.run();
      Run run =
          withinDeadline(execution, scripts.asMap().computeIfAbsent(job.parser(), Scripts::script));
      if (!execution.changedPage()) {
        lastPage.set(new Parsed(job.page(), document));
      }
      return run;
    }
  }

  /** Makes the next run's context ahead of time. */
  void prepare() {
    Context context = Scripts.newContext();
    context.initialize("js");
    spare.set(context);
  }

  private Document take(Page page) {
    Parsed last = lastPage.getAndSet(null);
    return last != null && last.isOf(page)
        ? last.document()
        : Html.parse(page.body().toByteArray(), page.charset());
  }

  private Run withinDeadline(Execution execution, Source script) {
    // Stopping waits for the script, so it gets a thread of its own and holds up no other deadline.
    Runnable stop =
        () ->
            Thread.ofPlatform()
                .daemon()
                .start(
                    () -> execution.stop(new Failure(Run.Cause.TIME_LIMIT, limits.timeMessage())));
    Future<?> deadline = DEADLINES.schedule(stop, limits.time().toMillis(), TimeUnit.MILLISECONDS);
    try {
      return execution.run(script);
    } finally {
      deadline.cancel(false);
    }
  }

  private static ScheduledThreadPoolExecutor deadlines() {
    var deadlines =
        new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().daemon().name("parser-deadlines").factory());
    deadlines.setRemoveOnCancelPolicy(true);
    return deadlines;
  }
}
