package dev.patchwright.engine.source;

import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.parsing.Config;
import com.google.javascript.jscomp.parsing.ParserRunner;
import com.google.javascript.rhino.ErrorReporter;
import com.google.javascript.rhino.Node;
import dev.patchwright.core.sandbox.Parser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A parser's text with its syntax tree, as the Closure Compiler reads it. */
public final class ParserSource {
  private static final Config ANY_SYNTAX =
      ParserRunner.createConfig(
          Config.LanguageMode.UNSUPPORTED,
          Config.JsDocParsing.INCLUDE_ALL_COMMENTS,
          Config.RunMode.STOP_AFTER_ERROR,
          null,
          false,
          Config.StrictMode.SLOPPY);

  private final String text;
  private final Node root;
  private final List<Node> nodes;
  private final List<Span> comments;
  private final Bindings names;

  private ParserSource(String text, ParserRunner.ParseResult parsed) {
    this.text = text;
    this.root = parsed.ast;
    this.nodes = below(root);
    this.comments =
        parsed.comments.stream()
            .map(comment -> new Span(comment.location.start.offset, comment.location.end.offset))
            .toList();
    this.names = new Bindings(nodes);
  }

  /** Empty where the text is not JavaScript. */
  public static Optional<ParserSource> read(Parser parser) {
    String text = parser.source();
    Errors errors = new Errors();
    var parsed =
        ParserRunner.parse(SourceFile.fromCode("parser.js", text), text, ANY_SYNTAX, errors);
    return errors.any || parsed.ast == null
        ? Optional.empty()
        : Optional.of(new ParserSource(text, parsed));
  }

  /** A node and everything in it, in the order of the text. */
  public static List<Node> below(Node top) {
    List<Node> found = new ArrayList<>();
    Deque<Node> pending = new ArrayDeque<>(List.of(top));
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      found.add(node);
      for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
        pending.push(child);
      }
    }
    return found;
  }

  /** A node and everything around it, innermost first. */
  public static Stream<Node> around(Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent);
  }

  /** The statement of a block, or of the file, that holds a node. */
  public static Node statementOf(Node node) {
    return around(node)
        .filter(outer -> outer.hasParent() && Bindings.holdsStatements(outer.getParent()))
        .findFirst()
        .orElse(node);
  }

  public String text() {
    return text;
  }

  public String text(Node node) {
    return text(span(node));
  }

  public String text(Span span) {
    return text.substring(span.start(), span.end());
  }

  public List<Node> nodes() {
    return nodes;
  }

  public List<Span> comments() {
    return comments;
  }

  public Bindings names() {
    return names;
  }

  /** The function that the sandbox calls, however it is declared or exported. */
  public Optional<Node> parseFunction() {
    List<Node> outermost =
        nodes.stream()
            .filter(node -> node.isFunction() && around(node).filter(Node::isFunction).count() == 1)
            .toList();
    return outermost.stream()
        .filter(function -> isParse(function.getFirstChild()) || isParse(function.getParent()))
        .findFirst()
        .or(() -> outermost.stream().filter(ParserSource::isExported).reduce((_, last) -> last));
  }

  private static boolean isParse(Node node) {
    if (node.isAssign()) {
      return isParse(node.getFirstChild());
    }
    return (node.isName() || node.isGetProp() || node.isStringKey() || node.isMemberFunctionDef())
        && node.getString().equals("parse");
  }

  private static boolean isExported(Node function) {
    return function.getParent().isExport() || function.getParent().isAssign();
  }

  /** All of a node's text, without the parentheses around it. */
  public Span span(Node node) {
    return new Span(start(node), node.getSourceOffset() + node.getLength());
  }

  /** The white space that starts the line on which an offset lies. */
  public String indentAt(int offset) {
    int line = lineStart(offset);
    int end = line;
    while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
      end++;
    }
    return text.substring(line, end);
  }

  public int lineStart(int offset) {
    return text.lastIndexOf('\n', offset - 1) + 1;
  }

  public Edits edit() {
    return new Edits(this);
  }

  // Closure places a property access at the property's name, and a template after its backtick.
  private int start(Node node) {
    int own = node.getSourceOffset();
    if (node.isTemplateLit()) {
      return own - 1;
    }
    if (!node.hasChildren() || node.isFunction() || node.isTemplateLitSub()) {
      return own;
    }
    Node first = node.getFirstChild();
    int start = start(first);
    if (first.getIsParenthesized()) {
      int end = own + node.getLength();
      for (int at = first.getSourceOffset() + first.getLength();
          at < end && ") \t\r\n".indexOf(text.charAt(at)) >= 0;
          at++) {
        start = text.charAt(at) == ')' ? Math.max(0, text.lastIndexOf('(', start - 1)) : start;
      }
    }
    return first.getSourceOffset() < 0 ? own : Math.min(own, start);
  }

  private static final class Errors implements ErrorReporter {
    private boolean any;

    @Override
    public void warning(String message, String file, int line, int column) {
      // Warnings are about style and JSDoc, neither of which changes what runs.
    }

    @Override
    public void error(String message, String file, int line, int column) {
      any = true;
    }
  }
}
