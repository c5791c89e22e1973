package dev.patchwright.dom;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Set;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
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

  private final Revision revision;

  private Markup(boolean lossless, Revision revision) {
    this.lossless = lossless;
    this.revision = revision;
  }

  /** HTML that {@link Html#parse(String)} turns into the same tree again. */
  public static String lossless(Node node) {
    return lossless(node, Revision.NONE);
  }

  public static String lossless(Node node, Revision revision) {
    return new Markup(true, revision).write(node).out.toString();
  }

  /** Cheerio's {@code $.html(node)}. */
  public static String outer(Node node) {
    return new Markup(false, Revision.NONE).write(node).out.toString();
  }

  /** Cheerio's {@code html()}. */
  public static String inner(Node node) {
    Markup markup = new Markup(false, Revision.NONE);
    node.childNodes().forEach(markup::write);
    return markup.out.toString();
  }

  /** Not by recursion: a parser can build a tree of any depth. */
  private Markup write(Node root) {
    record Open(Node node, Iterator<Node> rest) {}
    Deque<Open> stack = new ArrayDeque<>();
    Node next = root;
    while (next != null) {
      open(next);
      if (next instanceof Element element && !isOneOf(VOID, element)) {
        stack.push(new Open(element, revision.children(element).iterator()));
      }
      while (!stack.isEmpty() && !stack.element().rest().hasNext()) {
        close(stack.pop().node());
      }
      next = stack.isEmpty() ? null : stack.element().rest().next();
    }
    return this;
  }

  private void close(Node node) {
    if (node instanceof Element element && !(node instanceof Document)) {
      out.append("</").append(element.tagName()).append('>');
    }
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
        String text = revision.text(node, Html.ownText(node));
        if (isOneOf(RAW_TEXT, node.parentElement())) {
          out.append(text);
        } else {
          escape(text, false);
        }
      }
    }
  }

  private void startTag(Element element) {
    out.append('<').append(element.tagName());
    if (element.attributesSize() > 0) {
      for (Attribute attribute : element.attributes()) {
        attribute(element, attribute.getKey(), attribute.getValue());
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

  private void attribute(Element element, String name, String value) {
    Object prefix =
        Html.isHtml(element) ? null : element.attributes().userData(TreeSink.PREFIX_OF + name);
    out.append(' ').append(prefix == null ? "" : prefix + ":").append(name).append("=\"");
    escape(revision.attribute(element, name, value), true);
    out.append('"');
  }

  private void escape(String text, boolean inAttribute) {
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      String entity =
          switch (text.charAt(i)) {
            case '&' -> "&amp;";
            case '\u00A0' -> "&nbsp;";
            case '"' -> inAttribute ? "&quot;" : null;
            case '<' -> inAttribute ? null : "&lt;";
            case '>' -> inAttribute ? null : "&gt;";
            case '\r' -> lossless ? "&#13;" : null;
            default -> null;
          };
      if (entity != null) {
        out.append(text, copied, i).append(entity);
        copied = i + 1;
      }
    }
    out.append(text.substring(copied));
  }

  private static boolean isOneOf(Set<String> names, @Nullable Element element) {
    return element != null && names.contains(element.normalName()) && Html.isHtml(element);
  }
}
