package dev.patchwright.engine.locate;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jsoup.nodes.Element;

/** Sorts siblings into families: those that are built alike, whatever they say. */
final class Families {
  private static final int DEPTH = 4;
  private static final int MOST_PARTS = 80;

  /** A sibling is compared with this many families, which keeps a page of oddities linear. */
  private static final int MOST_FAMILIES = 24;

  record Part(int depth, String name, boolean ofClasses) {}

  /** What an element is made of: the tags and classes of itself and of its upper descendants. */
  record Build(String tag, String classes, Set<Part> parts) {
    static Build of(Element element) {
      Set<Part> parts = new HashSet<>();
      collect(element, 0, parts);
      return new Build(element.normalName(), classesOf(element), parts);
    }

    boolean alike(Build other) {
      if (!tag.equals(other.tag)) {
        return false;
      }
      int shared = Sets.intersection(parts, other.parts).size();
      double overlap = (double) shared / (parts.size() + other.parts.size() - shared);
      return overlap > (!classes.isEmpty() && classes.equals(other.classes) ? 0.25 : 0.5);
    }

    private static void collect(Element element, int depth, Set<Part> parts) {
      parts.add(new Part(depth, element.normalName(), false));
      String classes = classesOf(element);
      if (!classes.isEmpty()) {
        parts.add(new Part(depth, classes, true));
      }
      Element child = depth < DEPTH ? element.firstElementChild() : null;
      for (int seen = 0; child != null && seen < MOST_PARTS && parts.size() < MOST_PARTS; seen++) {
        collect(child, depth + 1, parts);
        child = child.nextElementSibling();
      }
    }
  }

  private final Map<Element, Map<Element, List<Element>>> byParent = new ConcurrentHashMap<>();

  /** The element and the siblings that are built like it, in order. */
  List<Element> of(Element element) {
    Element parent = element.parent();
    if (parent == null || parent.childrenSize() == 1) {
      return List.of(element);
    }
    return requireNonNull(byParent.computeIfAbsent(parent, Families::sort).get(element));
  }

  /** Without digits, since those number the rows, as in {@code post-123}. */
  static String classesOf(Element element) {
    String classes = element.attributesSize() == 0 ? "" : element.className();
    return Texts.hasDigit(classes) ? DIGIT.removeFrom(classes) : classes;
  }

  private static Map<Element, List<Element>> sort(Element parent) {
    record Family(Build founder, List<Element> members, List<Element> view) {}
    List<Family> families = new ArrayList<>();
    Map<Element, List<Element>> byMember = new HashMap<>();
    for (Element child : parent.children()) {
      Build build = Build.of(child);
      Family family =
          families.stream().filter(known -> known.founder().alike(build)).findFirst().orElse(null);
      if (family == null) {
        List<Element> members = new ArrayList<>();
        family = new Family(build, members, Collections.unmodifiableList(members));
        if (families.size() == MOST_FAMILIES) {
          families.removeLast();
        }
        families.add(family);
      }
      family.members().add(child);
      byMember.put(child, family.view());
    }
    return byMember;
  }
}
