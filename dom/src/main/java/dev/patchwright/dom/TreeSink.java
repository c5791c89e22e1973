package dev.patchwright.dom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nu.validator.htmlparser.common.XmlViolationPolicy;
import nu.validator.htmlparser.impl.CoalescingTreeBuilder;
import nu.validator.htmlparser.impl.HtmlAttributes;
import nu.validator.htmlparser.impl.Tokenizer;
import nu.validator.htmlparser.impl.UTF16Buffer;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.ParseSettings;
import org.jsoup.parser.Tag;
import org.jsoup.parser.TagSet;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/**
 * Builds jsoup's nodes with the Validator.nu parser, which follows the HTML standard as cheerio's
 * does. jsoup's own parser gives another tree for {@code noscript}, {@code select} and old
 * doctypes.
 */
final class TreeSink extends CoalescingTreeBuilder<Element> {
  /** Where an attribute's prefix is kept: cheerio calls {@code xlink:href} just {@code href}. */
  static final String PREFIX_OF = "prefix of ";

  private final Document document = new Document("");
  private final TagSet known = TagSet.Html();
  private final Map<String, Tag> tags = new HashMap<>();

  private final Map<TextNode, StringBuilder> extended = new HashMap<>();

  private TreeSink() {
    setScriptingEnabled(true);
    setIgnoringComments(false);
    setReportingDoctype(true);
    setNamePolicy(XmlViolationPolicy.ALLOW);
  }

  static Document document(String html) {
    return new TreeSink().read(html);
  }

  static List<Node> fragment(String html, String contextName, String contextNamespace) {
    TreeSink sink = new TreeSink();
    // The parser compares names by identity.
    sink.setFragmentContext(contextName.intern(), contextNamespace.intern(), null, false);
    return takeChildren(sink.read(html).child(0));
  }

  private Document read(String html) {
    Tokenizer lexer = new Tokenizer(new DepthLimit(this));
    lexer.setCommentPolicy(XmlViolationPolicy.ALLOW);
    lexer.setContentSpacePolicy(XmlViolationPolicy.ALLOW);
    lexer.setXmlnsPolicy(XmlViolationPolicy.ALLOW);
    lexer.setNamePolicy(XmlViolationPolicy.ALLOW);
    char[] chunk = new char[Math.min(html.length(), 8192)];
    try {
      lexer.start();
      for (int at = 0; at < html.length(); at += chunk.length) {
        int length = Math.min(chunk.length, html.length() - at);
        html.getChars(at, at + length, chunk, 0);
        feed(lexer, new UTF16Buffer(chunk, 0, length));
      }
      lexer.eof();
      lexer.end();
    } catch (SAXException e) {
      throw new IllegalStateException("Any text is HTML, but the parser refused this one", e);
    }
    extended.forEach((node, text) -> node.text(text.toString()));
    return document;
  }

  private static void feed(Tokenizer lexer, UTF16Buffer buffer) throws SAXException {
    while (buffer.hasMore()) {
      lexer.tokenizeBuffer(buffer);
    }
  }

  @Override
  protected Element createElement(
      String namespace, String name, HtmlAttributes attributes, @Nullable Element parent) {
    Tag tag = tags.get(name);
    if (tag == null || !tag.namespace().equals(namespace)) {
      tag = known.valueOf(name, namespace, ParseSettings.preserveCase);
      tags.put(name, tag);
    }
    Element element = new PageElement(tag);
    for (int i = 0; i < attributes.getLength(); i++) {
      String key = attributes.getLocalNameNoBoundsCheck(i);
      element.attributes().put(key, attributes.getValueNoBoundsCheck(i));
      String prefix = attributes.getPrefixNoBoundsCheck(i);
      if (prefix != null && !prefix.isEmpty()) {
        element.attributes().userData(PREFIX_OF + key, prefix);
      }
    }
    return element;
  }

  @Override
  protected Element createHtmlElementSetAsRoot(HtmlAttributes attributes) {
    return createElement(Html.NAMESPACE, "html", attributes, document).appendTo(document);
  }

  @Override
  protected Element createAndInsertFosterParentedElement(
      String namespace,
      String name,
      HtmlAttributes attributes,
      Element table,
      Element stackParent) {
    Element element = createElement(namespace, name, attributes, stackParent);
    insertFosterParentedChild(element, table, stackParent);
    return element;
  }

  @Override
  protected void insertFosterParentedChild(Element child, Element table, Element stackParent) {
    if (table.hasParent()) {
      table.before(child);
    } else {
      stackParent.appendChild(child);
    }
  }

  @Override
  protected void insertFosterParentedCharacters(String text, Element table, Element stackParent) {
    if (!table.hasParent()) {
      appendCharacters(stackParent, text);
    } else if (table.previousSibling() instanceof TextNode before) {
      extend(before, text);
    } else {
      table.before(new TextNode(text));
    }
  }

  @Override
  protected void appendCharacters(Element parent, String text) {
    if (parent.lastChild() instanceof TextNode last) {
      extend(last, text);
    } else {
      parent.appendChild(
          parent.tag().is(Tag.Data) && Html.isHtml(parent)
              ? new DataNode(text)
              : new TextNode(text));
    }
  }

  @Override
  protected void appendElement(Element child, Element parent) {
    parent.appendChild(child);
  }

  @Override
  protected void appendChildrenToNewParent(Element from, Element to) {
    takeChildren(from).forEach(to::appendChild);
  }

  @Override
  protected void detachFromParent(Element element) {
    element.remove();
  }

  @Override
  protected boolean hasChildren(Element element) {
    return element.childNodeSize() > 0;
  }

  @Override
  protected void appendComment(Element parent, String comment) {
    parent.appendChild(new Comment(comment));
  }

  @Override
  protected void appendCommentToDocument(String comment) {
    appendComment(document, comment);
  }

  @Override
  protected void appendDoctypeToDocument(String name, String publicId, String systemId) {
    document.appendChild(new DocumentType(name, publicId, systemId));
  }

  @Override
  protected void addAttributesToElement(Element element, HtmlAttributes attributes) {
    for (int i = 0; i < attributes.getLength(); i++) {
      if (!element.attributes().hasKey(attributes.getLocalName(i))) {
        element.attributes().put(attributes.getLocalName(i), attributes.getValue(i));
      }
    }
  }

  /** A text that stray tags break up can come in very many pieces. */
  private void extend(TextNode node, String more) {
    extended.computeIfAbsent(node, _ -> new StringBuilder(node.getWholeText())).append(more);
  }

  private static List<Node> takeChildren(Element parent) {
    List<Node> children = List.copyOf(parent.childNodes());
    parent.empty();
    return children;
  }
}
