package dev.patchwright.engine.locate;

import static java.util.Objects.requireNonNull;

import dev.patchwright.dom.Html;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** A page's elements in document order and its text as one string, with each element's stretch. */
final class Outline {

  private final List<Element> elements;
  private final IdentityHashMap<Element, Integer> ordinals;
  private final int[] lastDescendant;
  private final int[] textStart;
  private final int[] textEnd;
  private final String text;
  private final BitSet seams = new BitSet();
  private final BitSet lineBreaks = new BitSet();
  private final List<Element> pieceOwners = new ArrayList<>();
  private final int[] pieceStarts;
  private final String[] texts;

  Outline(Document document) {
    elements = List.copyOf(Html.elements(document));
    ordinals = new IdentityHashMap<>(elements.size());
    lastDescendant = new int[elements.size()];
    textStart = new int[elements.size()];
    textEnd = new int[elements.size()];
    texts = new String[elements.size()];
    Reader reader = new Reader();
    document.traverse(reader);
    text = reader.read.toString();
    pieceStarts = seams.stream().toArray();
  }

  List<Element> elements() {
    return elements;
  }

  int ordinal(Element element) {
    return requireNonNull(ordinals.get(element), "The element belongs to another page");
  }

  int lastDescendant(Element element) {
    return lastDescendant[ordinal(element)];
  }

  String text() {
    return text;
  }

  /** Where each text node starts. */
  BitSet seams() {
    return seams;
  }

  /** The line breaks inside a stretch of the text, counted from its start. */
  IntStream lineBreaks(int start, int end) {
    return lineBreaks.get(start, end).stream().filter(at -> at > 0);
  }

  int textStart(Element element) {
    return textStart[ordinal(element)];
  }

  int textLength(Element element) {
    int ordinal = ordinal(element);
    return textEnd[ordinal] - textStart[ordinal];
  }

  String text(Element element) {
    int ordinal = ordinal(element);
    // Two threads may both fill this in, with equal immutable strings.
    String known = texts[ordinal];
    if (known == null) {
      known = text.substring(textStart[ordinal], textEnd[ordinal]);
      texts[ordinal] = known;
    }
    return known;
  }

  static String ownText(Element element) {
    StringBuilder own = new StringBuilder();
    if (!Slots.isUnseen(element)) {
      for (Node child = element.firstChild(); child != null; child = child.nextSibling()) {
        if (child instanceof TextNode node) {
          own.append(node.getWholeText());
        }
      }
    }
    return Texts.collapse(own.toString());
  }

  /** The stretch of each text node that is not blank. */
  Stream<Haystack.Span> pieces() {
    return IntStream.range(0, pieceStarts.length)
        .mapToObj(i ->
            new Haystack.Span(
                pieceStarts[i], i + 1 < pieceStarts.length ? pieceStarts[i + 1] : text.length()));
  }

  Element ownerAt(int position) {
    int found = Arrays.binarySearch(pieceStarts, position);
    return pieceOwners.get(found >= 0 ? found : -found - 2);
  }

  /** A stretch of the text, as a place in the innermost element that holds it. */
  Place place(int start, int end, Place.Spelling spelling) {
    Element holder = ownerAt(start);
    while (textEnd[ordinal(holder)] < end) {
      holder = requireNonNull(holder.parent());
    }
    int offset = textStart[ordinal(holder)];
    return new Place(new Slot.Text(holder, text(holder)), start - offset, end - offset, spelling);
  }

  private final class Reader implements NodeVisitor {
    private final StringBuilder read = new StringBuilder();
    private final Deque<Integer> open = new ArrayDeque<>();
    private boolean spacePending;

    @Override
    public void head(Node node, int depth) {
      if (node instanceof Element element) {
        textStart[ordinals.size()] = read.length();
        Integer ordinal = ordinals.size();
        ordinals.put(element, ordinal);
        open.push(ordinal);
        noteLineBreak(element);
      } else if (node instanceof TextNode piece
          && piece.parentNode() instanceof Element owner
          && !Slots.isUnseen(owner)) {
        append(piece.getWholeText(), owner);
      }
    }

    @Override
    public void tail(Node node, int depth) {
      if (node instanceof Element element) {
        noteLineBreak(element);
        int ordinal = open.pop();
        lastDescendant[ordinal] = ordinals.size() - 1;
        textEnd[ordinal] = read.length();
        if (textStart[ordinal] < read.length() && read.charAt(textStart[ordinal]) == ' ') {
          textStart[ordinal]++;
        }
        // jsoup builds a long list of children on first use, and stores it among the attributes.
        // Doing so now leaves nothing to change under a thread that reads them.
        element.childrenSize();
      }
    }

    private void noteLineBreak(Element element) {
      if (Slots.breaksLine(element)) {
        lineBreaks.set(read.length());
      }
    }

    private void append(String piece, Element owner) {
      boolean begun = false;
      for (int i = 0; i < piece.length(); i++) {
        char c = piece.charAt(i);
        if (Texts.isSpace(c)) {
          spacePending = !read.isEmpty();
          continue;
        }
        if (spacePending) {
          read.append(' ');
          spacePending = false;
        }
        if (!begun) {
          seams.set(read.length());
          pieceOwners.add(owner);
          begun = true;
        }
        read.append(c);
      }
    }
  }
}
