package dev.patchwright.dom;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One part of a selector. */
sealed interface Token {
  record Universal() implements Token {}

  record Type(String name) implements Token {}

  /**
   * A test of an attribute.
   *
   * @param operator what stands before the equals sign, {@code =} for none, and a space for a bare
   *     name
   */
  record Attr(String name, char operator, String value, boolean ignoreCase) implements Token {}

  record Pseudo(String name, @Nullable String argument, List<List<Token>> selectors)
      implements Token {
    static final Pseudo SCOPE = new Pseudo("scope", null, List.of());
    private static final Set<String> POSITIONS =
        Set.of("first", "last", "eq", "gt", "nth", "lt", "even", "odd");
  }

  enum Combinator implements Token {
    DESCENDANT,
    SELF_OR_DESCENDANT,
    CHILD,
    PARENT,
    ADJACENT,
    SIBLING;
  }

  /** Whether this is one of jQuery's filters, which count among the results. */
  default boolean positional() {
    return this instanceof Pseudo pseudo
        && (Pseudo.POSITIONS.contains(pseudo.name())
            || (pseudo.name().equals("not")
                && pseudo.selectors().stream().anyMatch(Token::anyPositional)));
  }

  default boolean sideways() {
    return this == Combinator.ADJACENT || this == Combinator.SIBLING;
  }

  static boolean anyPositional(List<Token> selector) {
    return selector.stream().anyMatch(Token::positional);
  }

  static boolean anyCombinator(List<Token> selector) {
    return selector.stream().anyMatch(Combinator.class::isInstance);
  }
}
