package dev.patchwright.engine.induce.single;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.single.search.Search;
import dev.patchwright.engine.induce.single.subject.Meaning;
import dev.patchwright.engine.induce.single.subject.NamedSlots;
import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Writes a parser for a page about one thing, from its record. */
public final class SingleLearner {
  private SingleLearner() {}

  /** The parser has been run, and gives the example. */
  public static Step<Learning> learn(Page page, Row example) {
    Subject subject = new Subject(page);
    List<Field> fields = new ArrayList<>();
    Map<String, String> faults = new LinkedHashMap<>();
    example
        .fields()
        .forEach((name, value) -> {
          Search search = Search.of(subject, Meaning.of(name), example);
          field(search, name, value)
              .ifPresentOrElse(fields::add, () -> faults.put(name, fault(name, value, subject)));
        });
    if (!faults.isEmpty()) {
      return Step.done(
          new Learning.NotLearned(List.copyOf(faults.keySet()), String.join(" ", faults.values())));
    }
    Parser parser = RecordWriter.write(fields);
    return Step.run(Job.of(parser, page)).map(run -> checked(parser, run, example));
  }

  private static Optional<Field> field(Search search, String name, Value value) {
    if (value.absent()) {
      return Optional.of(
          new Field(
              name,
              NamedSlots.expected(search.subject(), name, value instanceof Value.Items).stream()
                  .toList(),
              Field.Type.TEXT_OR_NULL));
    }
    return search.exact(value).stream()
        .filter(search::holds)
        .findFirst()
        .map(option -> RecordWriter.field(name, option, value));
  }

  private static Learning checked(Parser parser, Run run, Row example) {
    Row read = run.rows().isEmpty() ? new Row(Map.of()) : run.rows().getFirst();
    List<String> wrong =
        example.fields().keySet().stream()
            .filter(name -> !read.get(name).plainItems().equals(example.get(name).plainItems()))
            .toList();
    if (wrong.isEmpty()) {
      return new Learning.Learned(parser, run.rows());
    }
    String cause =
        run instanceof Run.Failed failed
            ? "failed: " + failed.message()
            : "gave other values for " + String.join(", ", wrong);
    return new Learning.NotLearned(
        wrong, "The parser that was written %s. Try another page of the site.".formatted(cause));
  }

  private static String fault(String name, Value value, Subject subject) {
    IndexedPage page = subject.index();
    Optional<String> missing =
        value.plainItems().stream().filter(item -> page.find(item).isEmpty()).findFirst();
    if (missing.isEmpty()) {
      return "%s: %s is on the page, but no one rule reads it from there. Give it whole and in the page's order."
          .formatted(name, quoted(value.plain()));
    }
    String nearest =
        page.findNear(missing.get()).stream()
            .findFirst()
            .map(place -> " The nearest text is %s.".formatted(quoted(place.written())))
            .orElse("");
    return "%s: %s is not on the page.%s Copy the value as the page has it."
        .formatted(name, quoted(missing.get()), nearest);
  }

  private static String quoted(String text) {
    return '"' + StringUtils.abbreviate(Texts.collapse(text), 120) + '"';
  }
}
