package dev.patchwright.dom;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * A page as cheerio sees it. The tree is jsoup's, but read it through this class and {@link Css}:
 * jsoup's own {@code text}, {@code select}, {@code absUrl} and {@code html} all mean something
 * else.
 *
 * <p>As in browsers, elements nest at most 512 deep; deeper ones become siblings.
 */
public final class Html {
  static final String NAMESPACE = Parser.NamespaceHtml;

  private static final int SNIFFED_BYTES = 5 * 1024;
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  private Html() {}

  /**
   * Parses a page's raw bytes.
   *
   * @param charset what the server named; a byte order mark wins, and a meta tag stands in
   */
  public static Document parse(byte[] bytes, @Nullable String charset) {
    return parse(decode(bytes, charset));
  }

  public static Document parse(String html) {
    return TreeSink.document(normalizeNewlines(html));
  }

  /**
   * Detached nodes, parsed as the content of {@code context}, or of a template if there is none.
   */
  public static List<Node> parseFragment(String html, @Nullable Element context) {
    String text = normalizeNewlines(html);
    return context == null || context instanceof Document
        ? TreeSink.fragment(text, "template", NAMESPACE)
        : TreeSink.fragment(text, context.tagName(), context.tag().namespace());
  }

  public static String decode(byte[] bytes, @Nullable String charset) {
    String text = new String(bytes, charsetOf(bytes, charset));
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /**
   * Cheerio's {@code text()}: every character as it stands, those of scripts and styles included.
   */
  public static String text(Node node) {
    if (node.childNodeSize() == 1 && node.childNode(0) instanceof TextNode only) {
      return only.getWholeText();
    }
    StringBuilder text = new StringBuilder();
    for (Node at = node; at != null; at = following(at, node)) {
      text.append(ownText(at));
    }
    return text.toString();
  }

  /** Cheerio's {@code attr}: the name is case-sensitive, and a missing attribute is null. */
  public static @Nullable String attr(Element element, String name) {
    if (element.attributesSize() == 0) {
      return null;
    }
    String value = element.attributes().get(name);
    return !value.isEmpty() || element.attributes().hasKey(name) ? value : null;
  }

  /** The parent element. There is none above {@code html}, nor above the content of a template. */
  public static @Nullable Element parent(Node node) {
    Element parent = node.parentElement();
    return parent == null || parent instanceof Document || isTemplate(parent) ? null : parent;
  }

  public static List<Element> children(Element element) {
    List<Element> children = new ArrayList<>();
    if (!isTemplate(element)) {
      for (int i = 0, size = element.childNodeSize(); i < size; i++) {
        if (element.childNode(i) instanceof Element child) {
          children.add(child);
        }
      }
    }
    return children;
  }

  /** The root and its descendants in document order. For a document, the index is the ordinal. */
  public static List<Element> elements(Element root) {
    List<Element> elements = new ArrayList<>(List.of(root));
    Search.addBelow(root, Matchers.ANY, elements);
    return elements;
  }

  /** The ordinal of each element, as traces give it: the document is 0. */
  public static Map<Element, Integer> ordinals(Document document) {
    Map<Element, Integer> ordinals = new HashMap<>();
    elements(document).forEach(element -> ordinals.put(element, ordinals.size()));
    return ordinals;
  }

  /** The next node in document order, as long as it is under {@code root}. */
  public static @Nullable Node following(Node node, Node root) {
    if (node.childNodeSize() > 0) {
      return node.childNode(0);
    }
    for (Node at = node; at != null && !at.equals(root); at = at.parentNode()) {
      Node sibling = at.nextSibling();
      if (sibling != null) {
        return sibling;
      }
    }
    return null;
  }

  public static boolean isTemplate(Element element) {
    return element.nameIs("template") && isHtml(element);
  }

  static boolean isHtml(Element element) {
    return element.tag().namespace().equals(NAMESPACE);
  }

  static String ownText(Node node) {
    return switch (node) {
      case TextNode text -> text.getWholeText();
      case DataNode data -> data.getWholeData();
      default -> "";
    };
  }

  private static String normalizeNewlines(String html) {
    return html.indexOf('\r') < 0 ? html : html.replace("\r\n", "\n").replace('\r', '\n');
  }

  private static Charset charsetOf(byte[] bytes, @Nullable String named) {
    String known = named != null && Charset.forName(named, null) != null ? named : null;
    // With a name, only a byte order mark is left to look for.
    var start = new ByteArrayInputStream(bytes, 0, known == null ? SNIFFED_BYTES : 4);
    try {
      Charset found = Jsoup.parse(start, known, "").charset();
      // On the web, these two labels mean windows-1252: https://encoding.spec.whatwg.org
      boolean latin =
          found.equals(StandardCharsets.ISO_8859_1) || found.equals(StandardCharsets.US_ASCII);
      return latin ? WINDOWS_1252 : found;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
