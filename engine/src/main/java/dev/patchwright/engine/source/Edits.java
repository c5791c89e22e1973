package dev.patchwright.engine.source;

import static java.util.Comparator.comparingInt;

import com.google.javascript.rhino.Node;
import dev.patchwright.core.sandbox.Parser;
import java.util.ArrayList;
import java.util.List;

/** Changes to a parser's text. Where one replacement lies inside another, the outer one wins. */
public final class Edits {
  private record Edit(Span span, String text) {}

  private final ParserSource source;
  private final List<Edit> edits = new ArrayList<>();

  Edits(ParserSource source) {
    this.source = source;
  }

  public Edits replace(Span span, String text) {
    Edit edit =
        new Edit(span, source.text().contains("\r\n") ? text.replaceAll("\r?\n", "\r\n") : text);
    if (!edits.contains(edit)) {
      edits.add(edit);
    }
    return this;
  }

  /** Also where the node is the value of a shorthand property, as in {@code { title }}. */
  public Edits replace(Node node, String text) {
    boolean shorthand = node.getParent().isStringKey() && node.getParent().isShorthandProperty();
    return replace(
        source.span(node), shorthand ? node.getParent().getString() + ": " + text : text);
  }

  /** Gives a variable or a function another name, where it is declared and wherever it is used. */
  public Edits rename(Node declaration, String name) {
    int start = declaration.getSourceOffset();
    boolean shorthand =
        declaration.getParent().isStringKey() && declaration.getParent().isShorthandProperty();
    source.names().usesOf(declaration).forEach(use -> replace(use, name));
    return shorthand
        ? replace(declaration, name)
        : replace(new Span(start, start + declaration.getString().length()), name);
  }

  public Edits insert(int offset, String text) {
    return replace(Span.at(offset), text);
  }

  /** Gives a string, or a fixed part of a template, another value in the owner's own quotes. */
  public Edits replaceString(Node literal, String value) {
    if (literal.isTemplateLitString()) {
      int start = literal.getSourceOffset();
      return replace(new Span(start, start + literal.getRawString().length()), escaped(value, '`'));
    }
    char quote = source.text(literal).charAt(0);
    return replace(literal, quote + escaped(value, quote) + quote);
  }

  /** Puts lines above a statement and the comment that belongs to it, indented as it is. */
  public Edits insertAbove(Node statement, String lines) {
    int start = startWithComment(statement);
    String indent = source.indentAt(start);
    return insert(start, indented(lines, indent) + "\n" + indent);
  }

  /** Takes out a statement with its comment, and the lines that they leave empty. */
  public Edits remove(Node statement) {
    String text = source.text();
    int start = startWithComment(statement);
    int end = source.span(statement).end();
    int line = source.lineStart(start);
    if (!text.substring(line, start).isBlank() || !text.substring(end, nextLine(end)).isBlank()) {
      return replace(new Span(start, end), "");
    }
    end = nextLine(end);
    boolean gapAbove = line == 0 || text.substring(source.lineStart(line - 1), line).isBlank();
    if (gapAbove && text.substring(end, nextLine(end)).isBlank()) {
      end = nextLine(end);
    }
    return replace(new Span(line, end), "");
  }

  public Parser toParser() {
    return new Parser(within(new Span(0, source.text().length())));
  }

  /** One stretch of the text, with the changes that fall inside it. */
  public String within(Span span) {
    List<Edit> ordered =
        edits.stream()
            .filter(edit -> span.contains(edit.span))
            .sorted(
                comparingInt((Edit edit) -> edit.span.start())
                    .thenComparing(edit -> edit.span.end() > edit.span.start())
                    .thenComparingInt(edit -> -edit.span.end()))
            .toList();
    StringBuilder result = new StringBuilder();
    int done = span.start();
    for (Edit edit : ordered) {
      if (edit.span.start() >= done) {
        result.append(source.text(), done, edit.span.start()).append(edit.text);
        done = edit.span.end();
      }
    }
    return result.append(source.text(), done, span.end()).toString();
  }

  /** Indents each line but the first, which goes on from text that is already there. */
  public static String indented(String lines, String indent) {
    return lines.replaceAll("\n(?=[^\r\n])", "\n" + indent);
  }

  /** Where a statement starts, counting the comment right above it unless that heads the file. */
  public int startWithComment(Node statement) {
    int own = source.span(statement).start();
    int start = own;
    for (Span comment : source.comments().reversed()) {
      if (comment.end() <= start && standsRightAbove(comment, start)) {
        start = comment.start();
      }
    }
    return start == 0 && !source.text().startsWith("/**") ? own : start;
  }

  private boolean standsRightAbove(Span comment, int offset) {
    String gap = source.text().substring(comment.end(), offset);
    return gap.isBlank()
        && gap.indexOf('\n') == gap.lastIndexOf('\n')
        && source.text().substring(source.lineStart(comment.start()), comment.start()).isBlank();
  }

  private int nextLine(int offset) {
    int newline = source.text().indexOf('\n', offset);
    return newline < 0 ? source.text().length() : newline + 1;
  }

  private static String escaped(String value, char quote) {
    String escaped =
        value
            .replace("\\", "\\\\")
            .replace("" + quote, "\\" + quote)
            .replace("\n", "\\n")
            .replace("\r", "\\r");
    return quote == '`' ? escaped.replace("${", "\\${") : escaped;
  }
}
