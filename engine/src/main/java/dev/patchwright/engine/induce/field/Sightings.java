package dev.patchwright.engine.induce.field;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.induce.convert.Target;
import dev.patchwright.engine.induce.reading.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sources that hold one field's known values. Several searches ask for the same ones. */
final class Sightings {
  /** Where sources are looked for. */
  enum Reach {
    INSIDE,
    OUTSIDE,
    ANYWHERE,
    LISTS
  }

  private record Question(Reach reach, Known row) {}

  private final Surroundings surroundings;
  private final Page page;
  private final Map<String, Target> targets = new HashMap<>();
  private final Map<Question, List<Source>> answers = new HashMap<>();

  Sightings(Surroundings surroundings, Page page) {
    this.surroundings = surroundings;
    this.page = page;
  }

  Target target(String wanted) {
    return targets.computeIfAbsent(wanted, _ -> new Target(wanted, page));
  }

  List<Source> sources(Reach reach, Known row) {
    Question question = new Question(reach, row);
    List<Source> sources = answers.get(question);
    if (sources == null) {
      sources = look(reach, row);
      answers.put(question, sources);
    }
    return sources;
  }

  private List<Source> look(Reach reach, Known row) {
    Predicate<String> holds = target(row.firstItem())::isIn;
    return switch (reach) {
      case INSIDE -> surroundings.inside(row.row(), holds);
      case OUTSIDE -> surroundings.outside(row.row(), holds);
      case LISTS -> surroundings.lists(row.row(), holds);
      case ANYWHERE ->
          Stream.concat(sources(Reach.INSIDE, row).stream(), sources(Reach.OUTSIDE, row).stream())
              .toList();
    };
  }
}
