package dev.patchwright.ui.desk;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Declaration;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.rules.Edits;
import dev.patchwright.workflows.client.Schedules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a source what its files say. */
public final class FileDesk {
  private final Store store;
  private final SourceDesk sources;
  private final Schedules schedules;
  private final ParserEdits parsers;

  FileDesk(Store store, SourceDesk sources, Schedules schedules, ParserEdits parsers) {
    this.store = store;
    this.sources = sources;
    this.schedules = schedules;
    this.parsers = parsers;
  }

  /**
   * One source's files.
   *
   * @param replace the parsers go live even where they disagree with the known records
   */
  public record Files(
      String name,
      Declaration declared,
      Parser parser,
      @Nullable Parser detailParser,
      boolean replace) {
    NewSource asNew() {
      Settings settings = declared.over(Settings.of(declared.request(), null));
      return new NewSource(name, settings, parser, declared.key(), null, detailParser);
    }
  }

  public Plan plan(Files files) {
    files.asNew().check();
    String name = files.name();
    Page.checkUrl(files.declared().request().url());
    Source source = store.find(Tables.SOURCES, name).orElse(null);
    if (source == null) {
      return new Plan(name, true, List.of(), List.of());
    }
    if (source.settings().origin() != Origin.PARSER) {
      throw Refusal.conflict(
          "%s is not a source with a parser and a file of its own. Give the file another name."
              .formatted(name));
    }
    List<Plan.ParserPlan> plans =
        new ArrayList<>(List.of(parsers.plan(source, files.parser(), files.replace())));
    Parser details = files.detailParser();
    if (details != null) {
      detailsOf(name).ifPresent(it -> plans.add(parsers.plan(it, details, files.replace())));
    }
    return new Plan(name, false, differences(source, files.declared()), plans);
  }

  public Plan apply(Files files, String by) {
    String name = files.name();
    List<Source> planned =
        Stream.concat(store.find(Tables.SOURCES, name).stream(), detailsOf(name).stream()).toList();
    Plan plan = plan(files);
    if (plan.added()) {
      sources.add(files.asNew(), by);
    } else if (!plan.refused()) {
      configure(files, plan, by);
      for (int i = 0; i < plan.parsers().size(); i++) {
        Parser file = i == 0 ? files.parser() : requireNonNull(files.detailParser());
        parsers.carryOut(planned.get(i), plan.parsers().get(i), file, files.replace(), by);
      }
    }
    return plan;
  }

  private void configure(Files files, Plan plan, String by) {
    if (plan.settings().isEmpty()) {
      return;
    }
    String name = files.name();
    Settings settings = files.declared().over(store.source(name).settings());
    Crawl.Details details = settings.crawl().details();
    if (details != null && detailsOf(name).isEmpty()) {
      Settings own = settings.forDetails(details.firstLink(sources.records(name)));
      sources.add(
          new NewSource(
              Crawl.Details.sourceOf(name),
              own,
              requireNonNull(files.detailParser()),
              null,
              null,
              null),
          by);
    }
    String what = "The file changed: %s.".formatted(String.join("; ", plan.settings()));
    schedules.follow(
        store.change(
            change -> Edits.configure(change, store.blobs(), name, files.declared(), what, by)));
  }

  private Optional<Source> detailsOf(String name) {
    return store.find(Tables.SOURCES, Crawl.Details.sourceOf(name));
  }

  private List<String> differences(Source source, Declaration declared) {
    Key key = requireNonNullElse(declared.key(), source.evidence().key());
    key.checkAmong(
        Row.fieldsOf(store.blobs().getRows(source.evidence().baselines().getFirst().rows())));
    Map<String, JsonNode> old = flat(source.settings(), source.evidence().key());
    return flat(declared.over(source.settings()), key).entrySet().stream()
        .filter(setting -> !setting.getValue().equals(old.get(setting.getKey())))
        .map(setting ->
            "%s from %s to %s"
                .formatted(setting.getKey(), old.get(setting.getKey()), setting.getValue()))
        .toList();
  }

  private static Map<String, JsonNode> flat(Settings settings, Key key) {
    Map<String, JsonNode> flat = new LinkedHashMap<>();
    Stream.of(settings.request(), settings.crawl(), settings)
        .forEach(part -> Json.MAPPER.valueToTree(part).forEachEntry(flat::put));
    flat.keySet().removeAll(Set.of("request", "crawl"));
    flat.put("key", Json.MAPPER.valueToTree(key));
    return flat;
  }
}
