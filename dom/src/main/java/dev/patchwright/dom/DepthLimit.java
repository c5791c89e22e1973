package dev.patchwright.dom;

import java.util.ArrayDeque;
import java.util.Deque;
import nu.validator.htmlparser.common.TokenHandler;
import nu.validator.htmlparser.impl.ElementName;
import nu.validator.htmlparser.impl.HtmlAttributes;
import nu.validator.htmlparser.impl.Tokenizer;
import nu.validator.htmlparser.impl.TreeBuilder;
import org.xml.sax.SAXException;

/**
 * Closes the innermost element before another would nest too deep. The parser looks through all
 * open elements at most tags, so a page of nothing but start tags would otherwise take hours.
 */
final class DepthLimit implements TokenHandler {
  private static final int MAX_DEPTH = 512;

  private final TreeBuilder<?> tree;
  private final Deque<ElementName> opened = new ArrayDeque<>();

  DepthLimit(TreeBuilder<?> tree) {
    this.tree = tree;
  }

  @Override
  public void startTag(ElementName name, HtmlAttributes attributes, boolean selfClosing)
      throws SAXException {
    while (tree.getStackLength() >= MAX_DEPTH && !opened.isEmpty()) {
      tree.endTag(opened.pop());
    }
    int depth = tree.getStackLength();
    tree.startTag(name, attributes, selfClosing);
    if (tree.getStackLength() > depth && depth > MAX_DEPTH / 2) {
      opened.push(name.isInterned() ? name : copyOf(name));
    }
  }

  /** The tokenizer reuses one object for all names that HTML does not define. */
  private static ElementName copyOf(ElementName name) {
    ElementName copy = new ElementName();
    copy.setNameForNonInterned(name.getName());
    return copy;
  }

  @Override
  public void endTag(ElementName name) throws SAXException {
    tree.endTag(name);
  }

  @Override
  public void startTokenization(Tokenizer tokenizer) throws SAXException {
    tree.startTokenization(tokenizer);
  }

  @Override
  public boolean wantsComments() {
    return true;
  }

  @Override
  public void doctype(String name, String publicId, String systemId, boolean quirks)
      throws SAXException {
    tree.doctype(name, publicId, systemId, quirks);
  }

  @Override
  public void comment(char[] buffer, int start, int length) throws SAXException {
    tree.comment(buffer, start, length);
  }

  @Override
  public void characters(char[] buffer, int start, int length) throws SAXException {
    tree.characters(buffer, start, length);
  }

  @Override
  public void zeroOriginatingReplacementCharacter() throws SAXException {
    tree.zeroOriginatingReplacementCharacter();
  }

  @Override
  public void eof() throws SAXException {
    tree.eof();
  }

  @Override
  public void endTokenization() throws SAXException {
    tree.endTokenization();
  }

  @Override
  public boolean cdataSectionAllowed() throws SAXException {
    return tree.cdataSectionAllowed();
  }

  @Override
  public void ensureBufferSpace(int length) throws SAXException {
    tree.ensureBufferSpace(length);
  }
}
