package dev.patchwright.engine.graft;

import static java.util.stream.Collectors.toSet;

import com.google.javascript.rhino.Node;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.source.Bindings;
import dev.patchwright.engine.source.Edits;
import dev.patchwright.engine.source.ParserSource;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Takes out the helpers and variables that a graft has left without use. */
final class Pruner {
  private Pruner() {}

  /** What the owner's parser had no use for before is their own affair, and stays. */
  static Parser prune(ParserSource original, Parser grafted, Map<String, String> wantedNames) {
    Set<String> idle =
        unused(original)
            .map(name -> original.text(ParserSource.statementOf(name)))
            .collect(toSet());
    Parser parser = grafted;
    while (true) {
      ParserSource source = ParserSource.read(parser).orElse(null);
      if (source == null) {
        return parser;
      }
      Edits edits = source.edit();
      unused(source)
          .map(ParserSource::statementOf)
          .distinct()
          .filter(statement ->
              !idle.contains(source.text(statement)) && declaresNothingUsed(statement, source))
          .forEach(edits::remove);
      Parser pruned = edits.toParser();
      if (pruned.equals(parser)) {
        return new Parser(
            withEndingOf(original.text(), withWantedNames(source, wantedNames).source()));
      }
      parser = pruned;
    }
  }

  /** A helper that came in as {@code isoDate2} takes the name of the one that it has replaced. */
  private static Parser withWantedNames(ParserSource source, Map<String, String> wantedNames) {
    Set<String> given = new HashSet<>();
    Edits edits = source.edit();
    for (Node name : source.nodes()) {
      String wanted = source.names().isDeclaration(name) ? wantedNames.get(name.getString()) : null;
      if (wanted != null && isFreeFor(name, wanted, source) && given.add(wanted)) {
        edits.rename(name, wanted);
      }
    }
    return edits.toParser();
  }

  private static boolean isFreeFor(Node declaration, String wanted, ParserSource source) {
    Bindings names = source.names();
    boolean global =
        source.nodes().stream()
            .anyMatch(node -> node.matchesName(wanted) && names.declarationOf(node).isEmpty());
    return !global
        && Stream.concat(
                Stream.of(ParserSource.statementOf(declaration).getParent()),
                names.usesOf(declaration).stream())
            .allMatch(place -> names.visibleAt(place, wanted).isEmpty())
        && names.visibleAt(declaration, wanted).isEmpty();
  }

  private static String withEndingOf(String original, String text) {
    return text.stripTrailing() + original.substring(original.stripTrailing().length());
  }

  private static Stream<Node> unused(ParserSource source) {
    return source.nodes().stream()
        .filter(name ->
            source.names().isDeclaration(name)
                && isDeclaredByStatement(name)
                && !isUsed(name, source));
  }

  private static boolean isDeclaredByStatement(Node name) {
    return Bindings.patternAround(name).getParent().equals(ParserSource.statementOf(name));
  }

  private static boolean declaresNothingUsed(Node statement, ParserSource source) {
    return ParserSource.below(statement).stream()
        .filter(name ->
            source.names().isDeclaration(name)
                && isDeclaredByStatement(name)
                && ParserSource.statementOf(name).equals(statement))
        .noneMatch(name -> isUsed(name, source));
  }

  private static boolean isUsed(Node name, ParserSource source) {
    Node holder = name.getParent().isFunction() ? name.getParent() : name;
    return name.getString().equals("parse")
        || source.names().usesOf(name).stream().anyMatch(use -> !use.isDescendantOf(holder));
  }
}
