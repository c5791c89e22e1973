package dev.patchwright.dom;

import java.util.Set;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Writes a tree as HTML. */
public final class Markup {
  private static final Set<String> VOID =
      Set.of(
          "area",
          "base",
          "basefont",
          "bgsound",
          "br",
          "col",
          "embed",
          "frame",
          "hr",
          "img",
          "input",
          "keygen",
          "link",
          "meta",
          "param",
          "source",
          "track",
          "wbr");
  private static final Set<String> RAW_TEXT =
      Set.of("style", "script", "xmp", "iframe", "noembed", "noframes", "plaintext", "noscript");
  private static final Set<String> DROPS_FIRST_NEWLINE = Set.of("pre", "textarea", "listing");

  private final StringBuilder out = new StringBuilder();
  private final boolean lossless;

  private Markup(boolean lossless) {
    this.lossless = lossless;
  }

  /** HTML that {@link Html#parse(String)} turns into the same tree again. */
  public static String lossless(Node node) {
    return new Markup(true).write(node).out.toString();
  }

  /** Cheerio's {@code $.html(node)}. */
  public static String outer(Node node) {
    return new Markup(false).write(node).out.toString();
  }

  /** Cheerio's {@code html()}. */
  public static String inner(Node node) {
    Markup markup = new Markup(false);
    node.childNodes().forEach(markup::write);
    return markup.out.toString();
  }

  private Markup write(Node root) {
    root.filter(
        new NodeFilter() {
          @Override
          public FilterResult head(Node node, int depth) {
            open(node);
            return node instanceof Element element && isOneOf(VOID, element)
                ? FilterResult.SKIP_ENTIRELY
                : FilterResult.CONTINUE;
          }

          @Override
          public FilterResult tail(Node node, int depth) {
            if (node instanceof Element element && !(node instanceof Document)) {
              out.append("</").append(element.tagName()).append('>');
            }
            return FilterResult.CONTINUE;
          }
        });
    return this;
  }

  private void open(Node node) {
    switch (node) {
      case Document _ -> {}
      case Element element -> startTag(element);
      case Comment comment -> out.append("<!--").append(comment.getData()).append("-->");
      // The identifiers decide the quirks mode, and with it whether a table closes a paragraph.
      case DocumentType type ->
          out.append(lossless ? type.outerHtml() : "<!DOCTYPE " + type.name() + ">");
      default -> {
        if (isOneOf(RAW_TEXT, node.parentElement())) {
          out.append(Html.ownText(node));
        } else {
          escape(Html.ownText(node), false);
        }
      }
    }
  }

  private void startTag(Element element) {
    out.append('<').append(element.tagName());
    if (element.attributesSize() > 0) {
      for (Attribute attribute : element.attributes()) {
        Object prefix = element.attributes().userData(TreeSink.PREFIX_OF + attribute.getKey());
        out.append(' ')
            .append(prefix == null ? "" : prefix + ":")
            .append(attribute.getKey())
            .append("=\"");
        escape(attribute.getValue(), true);
        out.append('"');
      }
    }
    out.append('>');
    if (lossless
        && isOneOf(DROPS_FIRST_NEWLINE, element)
        && element.childNodeSize() > 0
        && Html.ownText(element.childNode(0)).startsWith("\n")) {
      out.append('\n');
    }
  }

  private void escape(String text, boolean inAttribute) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '&' -> out.append("&amp;");
        case '\u00A0' -> out.append("&nbsp;");
        case '"' -> out.append(inAttribute ? "&quot;" : "\"");
        case '<' -> out.append(inAttribute ? "<" : "&lt;");
        case '>' -> out.append(inAttribute ? ">" : "&gt;");
        case '\r' -> out.append(lossless ? "&#13;" : "\r");
        default -> out.append(c);
      }
    }
  }

  private static boolean isOneOf(Set<String> names, @Nullable Element element) {
    return element != null && names.contains(element.normalName()) && Html.isHtml(element);
  }
}
