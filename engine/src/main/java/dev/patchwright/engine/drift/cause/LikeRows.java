package dev.patchwright.engine.drift.cause;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Likeness;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Looks for rows of the baseline's kind in any markup: parts that repeat, with the same kinds of
 * value.
 */
final class LikeRows {
  private final Comparison comparison;
  private final IndexedPage page;
  private final Survey before;
  private final Set<Element> fresh;

  /** The fresh elements are those whose words the baseline page did not have. */
  LikeRows(Comparison comparison, Set<Element> fresh) {
    this.comparison = comparison;
    this.fresh = fresh;
    page = comparison.now().page();
    before = comparison.before();
  }

  boolean exist(boolean suspect) {
    List<String> read =
        comparison.fields().stream()
            .filter(field -> comparison.past(field).fillRate() >= 0.8 && comparison.isRead(field))
            .toList();
    List<Likeness> fields =
        read.stream().map(field -> new Likeness(comparison.past(field))).toList();
    boolean telling =
        fields.stream().anyMatch(field -> field.form() == Form.DATE || field.form() == Form.NUMBER);
    int likely = 0;
    int close = 0;
    Set<String> said = new HashSet<>();
    for (Region unit : Iterables.limit(units(), 5000)) {
      List<Slot> slots = page.slots(unit);
      if (!said.add(Findings.quote(page.text(unit)))
          || (suspect
              && slots.stream()
                  .anyMatch(
                      slot -> slot.element().nameIs("input") || slot.element().nameIs("label")))) {
        continue;
      }
      List<Likeness> fitting =
          fields.stream()
              .filter(field -> slots.stream().anyMatch(slot -> field.fits(page, slot)))
              .toList();
      if (fitting.size() >= 0.66 * fields.size()
          && (!telling
              || fitting.stream()
                  .anyMatch(field -> field.form() == Form.DATE || field.form() == Form.NUMBER))) {
        likely++;
        close +=
            fitting.stream()
                        .anyMatch(field ->
                            slots.stream()
                                .anyMatch(slot -> isNew(slot) && field.isCloseTo(page, slot)))
                    && fitting.size() == fields.size()
                ? 1
                : 0;
      }
      if (suspect
          ? close >= 3 || (telling && likely >= 8)
          : close >= 1 || likely >= (telling ? 3 : 6)) {
        return true;
      }
    }
    return false;
  }

  private boolean isNew(Slot slot) {
    return !(slot instanceof Slot.Attribute) || before.page().find(slot.text()).isEmpty();
  }

  /**
   * The parts of the page that could be rows: small, with something new to say, and not of its
   * frame.
   */
  private List<Region> units() {
    Set<Element> around = new LinkedHashSet<>();
    for (Element element : fresh) {
      Markings.lineage(element).stream()
          .takeWhile(unit -> page.subtree(unit).size() <= 200)
          .forEach(around::add);
    }
    Set<Element> repeated =
        Sets.filter(
            around,
            element ->
                Regions.family(page, element).size() >= 2
                    || element.nameIs("li")
                    || element.nameIs("tr")
                    || element.nameIs("article"));
    Stream<Region> elements = repeated.stream().map(this::withFollowers);
    Stream<Region> objects =
        page.json().stream()
            .flatMap(json -> json.root().leaves().stream())
            .flatMap(leaf -> leaf.spot().steps().stream())
            .filter(spot -> spot.index() >= 0 && spot.node().size() >= 2)
            .distinct()
            .map(Region.InJson::new);
    return Stream.concat(elements, objects.filter(this::isNewData)).toList();
  }

  private boolean isNewData(Region object) {
    List<Slot> leaves = page.slots(object);
    return leaves.size() <= 400
        && leaves.stream()
            .anyMatch(
                leaf -> leaf.text().contains(" ") && before.page().find(leaf.text()).isEmpty());
  }

  /** A row may be a heading and what follows it. */
  private Region withFollowers(Element head) {
    List<Element> run = new ArrayList<>(List.of(head));
    for (Element next = head.nextElementSibling();
        next != null
            && !next.nameIs(head.normalName())
            && run.size() < 6
            && page.subtree(next).size() <= 50;
        next = next.nextElementSibling()) {
      run.add(next);
    }
    return new Region.Run(run);
  }
}
