package dev.patchwright.engine.retarget;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.javascript.rhino.Node;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.engine.source.Call;
import dev.patchwright.engine.source.Cheerio;
import dev.patchwright.engine.source.Edits;
import dev.patchwright.engine.source.Flow;
import dev.patchwright.engine.source.ParserSource;
import dev.patchwright.engine.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The calls in a parser that take a selector. A trace merges all calls with the same selector, so
 * the parser is traced in a marked copy: each call's selector ends in white space that numbers it.
 */
final class Sites {
  private static final Set<String> TAKING_NO_SELECTOR_TOO =
      Set.of("children", "parent", "next", "prev", "siblings", "nextAll", "prevAll");
  private static final char MARK = '\f';

  /**
   * A selector, and what the source says about it.
   *
   * @param call null where the selector comes by ways that can't be followed
   * @param ownArgument the argument, where it never stands for another selector
   */
  record Site(@Nullable Node call, Wording wording, List<Use> uses, @Nullable Node ownArgument) {
    boolean isComputed() {
      return call == null && wording.pieces().stream().allMatch(piece -> piece.literal() == null);
    }
  }

  private record Marked(Call call, List<Wording> wordings) {}

  private final Flow flow;
  private final Uses uses;
  private final List<Marked> marked = new ArrayList<>();
  private final Set<Node> accountedFor = new HashSet<>();

  Sites(ParserSource source) {
    flow = new Flow(source);
    uses = new Uses(flow);
    calls()
        .forEach(call -> {
          List<Wording> wordings = selectorsOf(call);
          if (!wordings.isEmpty()) {
            marked.add(new Marked(call, wordings));
            wordings.forEach(wording ->
                wording
                    .pieces()
                    .forEach(piece ->
                        Optional.ofNullable(piece.literal()).ifPresent(accountedFor::add)));
          }
        });
  }

  /** The copy to trace. It works on the page's own elements, since a trace can't name clones. */
  Parser markedParser() {
    ParserSource source = flow.source();
    Edits edits = source.edit();
    for (int i = 0; i < marked.size(); i++) {
      Call call = marked.get(i).call;
      String mark = "'" + "\\f".repeat(i + 1) + "'";
      if (call.arguments().isEmpty()) {
        edits.insert(source.span(call.node()).end() - 1, "'*' + " + mark);
        continue;
      }
      Span argument = source.span(call.arguments().getFirst());
      boolean byClass = call.name().equals("hasClass");
      if (byClass) {
        edits.replace(nameOf(call), "is");
      }
      edits
          .insert(argument.start(), byClass ? "'.' + (" : "(")
          .insert(argument.end(), ") + " + mark);
    }
    calls()
        .filter(call -> call.isMethod(Set.of("clone")))
        .forEach(call -> edits.replace(nameOf(call), "slice"));
    return edits.toParser();
  }

  static String selectorOf(Trace.Lookup lookup) {
    return CharMatcher.is(MARK).trimTrailingFrom(lookup.literal());
  }

  /** Where a selector of the marked copy's trace is written. */
  Site of(Trace.Lookup lookup) {
    String selector = selectorOf(lookup);
    int number = lookup.literal().length() - selector.length();
    if (number == 0 || number > marked.size()) {
      return new Site(null, loose(selector), List.of(), null);
    }
    Marked site = marked.get(number - 1);
    Wording wording =
        site.wordings.stream()
            .filter(each -> each.text().equals(selector))
            .findFirst()
            .orElse(Wording.fixed(selector));
    boolean alone = site.wordings.size() == 1 && !site.call.name().equals("hasClass");
    return new Site(
        site.call.node(),
        wording,
        uses.of(site.call.node()),
        alone ? site.call.argument(0).orElse(null) : null);
  }

  /**
   * An attribute's name in the source, and the calls that find the elements that it is read from.
   */
  record AttributeSite(Wording wording, Set<Node> finders) {}

  List<AttributeSite> ofAttribute(Trace.Lookup lookup) {
    List<AttributeSite> found =
        calls()
            .filter(call -> call.isMethod(Set.of(lookup.method())) && call.arguments().size() == 1)
            .flatMap(call ->
                Wording.of(call.arguments().getFirst(), flow).stream()
                    .filter(wording -> wording.text().equals(lookup.literal()))
                    .map(wording ->
                        new AttributeSite(
                            wording, uses.callsBehind(requireNonNull(call.receiver())))))
            .toList();
    return found.isEmpty() ? List.of(new AttributeSite(loose(lookup.literal()), Set.of())) : found;
  }

  /** The one literal with this text that no known call takes, as in a table of selectors. */
  private Wording loose(String text) {
    List<Node> literals =
        flow.source().nodes().stream()
            .filter(node ->
                node.isStringLit()
                    && node.getString().equals(text)
                    && !accountedFor.contains(node)
                    && !node.getParent().isRegExp())
            .toList();
    return literals.size() == 1 ? Wording.ofLiteral(literals.getFirst()) : Wording.fixed(text);
  }

  private Stream<Call> calls() {
    return flow.source().nodes().stream().flatMap(node -> Call.of(node).stream());
  }

  private Span nameOf(Call method) {
    return new Span(method.callee().getSourceOffset(), flow.source().span(method.callee()).end());
  }

  private List<Wording> selectorsOf(Call call) {
    if (call.arguments().isEmpty()) {
      return call.isMethod(TAKING_NO_SELECTOR_TOO) ? List.of(Wording.fixed("*")) : List.of();
    }
    if (!call.isMethod(Cheerio.TRAVERSING)
        && !call.isMethod(Cheerio.TESTING)
        && !flow.isDollar(call.callee())) {
      return List.of();
    }
    List<Wording> wordings = Wording.of(call.arguments().getFirst(), flow);
    if (wordings.stream().anyMatch(wording -> wording.text().contains("<"))) {
      return List.of();
    }
    return call.name().equals("hasClass")
        ? wordings.stream().map(Wording.fixed(".")::plus).toList()
        : wordings;
  }
}
