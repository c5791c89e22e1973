package dev.patchwright.engine.induce.single.subject;

import dev.patchwright.core.page.Page;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A page about one thing, with what its searches share. For one thread. */
public final class Subject {
  private static final Pattern SURROUNDINGS =
      Pattern.compile(
          "(?i)(?<![a-z])(?:nav|navbar|navigation|menu|sidebar|related|recommend\\w*|comments?|share"
              + "|social|newsletter|modal|popup|cookie|promo|trending|popular|carousel)(?![a-z])");

  private final IndexedPage index;
  private final Scope scope;
  private final Map<String, List<Element>> byTag = new HashMap<>();
  private final Map<String, List<Element>> byClass = new LinkedHashMap<>();
  private final Map<String, List<Element>> byAttribute = new HashMap<>();
  private final Map<String, List<Element>> matches = new HashMap<>();
  private final Map<Element, Boolean> aside = new HashMap<>();
  private @Nullable List<NamedSlot> slots;

  public Subject(Page page) {
    index = IndexedPage.of(page);
    scope = Scope.of(page, index.document());
    for (Element element : index.elements().subList(1, index.elements().size())) {
      file(byTag, element.normalName(), element);
      if (element.attributesSize() > 0) {
        element.attributes().forEach(attribute -> file(byAttribute, attribute.getKey(), element));
        element.classNames().forEach(name -> file(byClass, name, element));
      }
    }
  }

  public IndexedPage index() {
    return index;
  }

  public Scope scope() {
    return scope;
  }

  public Page page() {
    return index.page();
  }

  public List<NamedSlot> slots() {
    if (slots == null) {
      slots = NamedSlots.of(this);
    }
    return slots;
  }

  public List<Element> tagged(String tag) {
    return byTag.getOrDefault(tag, List.of());
  }

  public List<Element> ofClass(String name) {
    return byClass.getOrDefault(name, List.of());
  }

  public Set<String> classNames() {
    return byClass.keySet();
  }

  public List<Element> having(String attribute) {
    return byAttribute.getOrDefault(attribute, List.of());
  }

  /** {@code $(css)}, given elements among which all its matches are. */
  public List<Element> select(String css, List<Element> among) {
    return matches.computeIfAbsent(css, _ -> Css.of(css).filter(among));
  }

  /** Whether it is in a menu, a footer or a box of teasers: those repeat values by chance. */
  public boolean isAside(Element element) {
    Boolean known = aside.get(element);
    if (known == null) {
      Element parent = Html.parent(element);
      known =
          parent != null
              && !element.nameIs("body")
              && !isBreadcrumb(element)
              && (isAside(parent) || (isSurrounding(element) && !holdsHeading(element)));
      aside.put(element, known);
    }
    return known;
  }

  private static boolean isBreadcrumb(Element element) {
    return (element.className() + element.attr("aria-label"))
        .toLowerCase(Locale.ROOT)
        .contains("breadcrumb");
  }

  private static boolean isSurrounding(Element element) {
    return switch (element.normalName()) {
      case "nav", "aside", "select" -> true;
      case "footer" -> element.parents().stream().noneMatch(above -> above.nameIs("article"));
      default -> SURROUNDINGS.matcher(element.className() + " " + element.id()).find();
    };
  }

  private boolean holdsHeading(Element element) {
    return tagged("h1").stream().limit(5).anyMatch(heading -> index.contains(element, heading));
  }

  private static void file(Map<String, List<Element>> files, String key, Element element) {
    files.computeIfAbsent(key, _ -> new ArrayList<>()).add(element);
  }
}
