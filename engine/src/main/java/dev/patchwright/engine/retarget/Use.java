package dev.patchwright.engine.retarget;

import com.google.javascript.rhino.Node;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * What a parser does with the elements that a selector finds.
 *
 * @param pick null where it uses all of them
 */
record Use(Purpose purpose, @Nullable Pick pick) {
  enum Purpose {
    TEXT,
    ATTRIBUTE,
    /** It searches on from them. */
    CONTEXT,
    /** It counts or removes them. */
    PRESENCE;

    boolean reads() {
      return this == TEXT || this == ATTRIBUTE;
    }
  }

  /**
   * One of the elements, by position; a negative one counts from the end.
   *
   * @param written the number in the source, or the place in a destructuring; null where the
   *     position can't be changed, as in {@code first()}
   */
  record Pick(int index, @Nullable Node written) {
    static final Pick FIRST = new Pick(0, null);
    static final Pick LAST = new Pick(-1, null);

    static @Nullable Element at(List<Element> elements, int index) {
      int position = index < 0 ? elements.size() + index : index;
      return position >= 0 && position < elements.size() ? elements.get(position) : null;
    }
  }
}
