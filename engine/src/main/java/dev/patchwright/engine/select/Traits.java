package dev.patchwright.engine.select;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.Objects.requireNonNull;

import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** The ways in which one element can be described, with no regard to what is around it. */
public final class Traits {
  public static final Selector BOLD = new Selector(":is(b, strong)", 2.7);

  private static final Set<String> PLAIN_TAGS =
      Set.of(
          "div", "span", "td", "p", "b", "i", "em", "strong", "font", "section", "dd", "ul", "ol",
          "dl", "small", "u");
  private static final Pattern NAMING_ATTRIBUTE =
      Pattern.compile(
          "itemprop|itemtype|property|data-(?:test.*|qa|cy|field|label|th|title|stat|col.*|role|name)");
  private static final Pattern OTHER_ATTRIBUTE =
      Pattern.compile("data-[\\w-]+|role|rel|name|type|headers|aria-label|title|alt");
  private static final Pattern EXTENSION = Pattern.compile("\\.[A-Za-z][A-Za-z0-9]{1,3}$");
  private static final Pattern PATH_WORD = Pattern.compile("/?[A-Za-z][A-Za-z_.-]{2,24}[/?]");
  private static final Pattern ID_WORD = Pattern.compile("[A-Za-z]{5,}(?=[^A-Za-z]*$)");
  private static final int LONGEST_VALUE = 40;
  private static final int MOST_DIGITS_IN_ID = 5;

  private Traits() {}

  /** Whether a selector is just a tag that says nothing of its content. */
  public static boolean isPlainTag(String css) {
    return PLAIN_TAGS.contains(css);
  }

  public static Selector tag(Element element) {
    String name = element.normalName();
    double cost = name.equals("time") ? 1 : PLAIN_TAGS.contains(name) ? 2.6 : 1.5;
    return new Selector(Css.identifier(name), cost);
  }

  /** By tag, class, id or attribute, sturdiest first. */
  public static List<Selector> of(Element element) {
    List<Selector> traits = new ArrayList<>(List.of(tag(element)));
    if (element.nameIs("b") || element.nameIs("strong")) {
      traits.add(BOLD);
    }
    for (String name : element.classNames()) {
      if (!ClassNames.isState(name)) {
        traits.add(new Selector("." + Css.identifier(name), ClassNames.cost(name)));
        ClassNames.stem(name).ifPresent(stem -> traits.add(having("class", "*=", stem, 1.7)));
      }
    }
    for (Attribute attribute : element.attributes()) {
      ofAttribute(element, attribute.getKey(), attribute.getValue(), traits);
    }
    traits.sort(Selector.STURDIEST_FIRST);
    return traits;
  }

  /** By the place among its siblings. */
  public static List<Selector> positions(Element element) {
    String tag = tag(element).css();
    int index = element.elementSiblingIndex();
    Element parent = requireNonNull(element.parent());
    int fromEnd = parent.childrenSize() - index;
    long ofType =
        IntStream.rangeClosed(0, index)
            .filter(i -> parent.child(i).nameIs(element.normalName()))
            .count();
    return List.of(
        new Selector(tag + (index == 0 ? ":first-child" : ":nth-child(" + (index + 1) + ")"), 3.4),
        new Selector(tag + ":nth-of-type(" + ofType + ")", ofType == index + 1 ? 3.5 : 3.35),
        new Selector(
            tag + (fromEnd == 1 ? ":last-child" : ":nth-last-child(" + fromEnd + ")"), 3.6));
  }

  private static void ofAttribute(
      Element element, String name, String value, List<Selector> traits) {
    boolean wordy = !value.isBlank() && value.length() <= LONGEST_VALUE && !Texts.hasDigit(value);
    if (name.equals("id") && !value.isBlank()) {
      // An id with many digits is one record's, and no other page has it.
      if (DIGIT.countIn(value) <= MOST_DIGITS_IN_ID) {
        traits.add(
            new Selector("#" + Css.identifier(value), wordy ? ClassNames.cost(value) - 0.1 : 4));
      }
      Matcher word = ID_WORD.matcher(value);
      if (!wordy && word.find()) {
        traits.add(having("id", "*=", word.group(), 2));
      }
    } else if (element.nameIs("use") && name.equals("href") && value.contains("#")) {
      traits.add(having(name, "$=", value.substring(value.indexOf('#')), 1));
    } else if (name.equals("href") || name.equals("src")) {
      ofAddress(tag(element).css(), name, value, traits);
    } else if (name.equals("rowspan") || name.equals("colspan")) {
      traits.add(tag(element).and("[" + name + "]", 0.2));
    } else if (wordy && NAMING_ATTRIBUTE.matcher(name).matches()) {
      traits.add(having(name, "=", value, name.equals("itemprop") ? 0.6 : 0.8));
    } else if (OTHER_ATTRIBUTE.matcher(name).matches()) {
      if (wordy) {
        traits.add(
            having(name, "=", value, ClassNames.isGenerated(value) ? ClassNames.GENERATED : 1.9));
      }
      if (name.startsWith("data-")) {
        traits.add(new Selector("[" + name + "]", Math.max(1.8, ClassNames.cost(name))));
      }
    }
  }

  private static void ofAddress(String tag, String name, String address, List<Selector> traits) {
    traits.add(new Selector(tag + "[" + name + "]", 1.6));
    Matcher extension = EXTENSION.matcher(address);
    if (extension.find()) {
      traits.add(new Selector(tag + having(name, "$=", extension.group(), 0).css(), 1.7));
    }
    String path = Texts.withoutHost(address);
    PATH_WORD
        .matcher(path)
        .results()
        .limit(2)
        .forEach(
            word -> traits.add(new Selector(tag + having(name, "*=", word.group(), 0).css(), 1.9)));
  }

  private static Selector having(String attribute, String operator, String value, double cost) {
    return new Selector("[" + attribute + operator + Css.string(value) + "]", cost);
  }
}
