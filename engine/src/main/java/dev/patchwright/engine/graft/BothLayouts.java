package dev.patchwright.engine.graft;

import static java.util.Comparator.comparingInt;

import com.google.javascript.rhino.Node;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.dom.BadSelector;
import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.retarget.Retargeter;
import dev.patchwright.engine.source.Edits;
import dev.patchwright.engine.source.ParserSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;

/** One parser for a site that serves its old layout and its new one by turns. */
final class BothLayouts {
  private BothLayouts() {}

  /**
   * Each candidate as it is if it reads the old layout too, and else joined with the live parser.
   */
  static Step<List<Candidate>> ensure(Breakage breakage, List<Candidate> candidates) {
    int pages = breakage.oldLayout().size();
    List<Job> jobs =
        candidates.stream()
            .flatMap(candidate ->
                breakage.oldLayout().stream().map(old -> Job.of(candidate.parser(), old.page())))
            .toList();
    return Step.run(jobs)
        .map(runs ->
            IntStream.range(0, candidates.size())
                .boxed()
                .flatMap(i ->
                    Retargeter.readsOldLayout(breakage, runs.subList(i * pages, (i + 1) * pages))
                        ? Stream.of(candidates.get(i))
                        : join(breakage, candidates.get(i).parser())
                            .map(both ->
                                new Candidate(
                                    both,
                                    "Added a reading of the new layout, and kept that of the old one."))
                            .stream())
                .toList());
  }

  /**
   * The live parser, handing pages in the new layout over to {@code patched}. Empty where none of
   * their selectors tells the layouts apart.
   */
  private static Optional<Parser> join(Breakage breakage, Parser patched) {
    Anatomy host = Anatomy.of(breakage.live(), List.of()).orElse(null);
    Anatomy donor = Anatomy.of(patched, List.of()).orElse(null);
    if (host == null || donor == null || !host.parse().getLastChild().isBlock()) {
      return Optional.empty();
    }
    Document page = IndexedPage.of(breakage.page()).document();
    List<Document> old =
        Stream.concat(Stream.of(breakage.baseline()), breakage.oldLayout().stream())
            .map(snapshot -> IndexedPage.of(snapshot.page()).document())
            .toList();
    return selectorOnlyOn(List.of(page), old, donor.source())
        .map(selector -> "(%s).length > 0".formatted(selector))
        .or(() ->
            selectorOnlyOn(old, List.of(page), host.source())
                .map(selector -> "(%s).length === 0".formatted(selector)))
        .flatMap(test -> handOver(host, donor, test));
  }

  private static Optional<Parser> handOver(Anatomy host, Anatomy donor, String test) {
    Edits edits = host.source().edit();
    Transplant transplant = new Transplant(donor, host, edits, (_, _) -> Optional.empty());
    Node first = host.parse().getLastChild().getFirstChild();
    try {
      String dollar = transplant.parseArgument(0, first);
      String page = transplant.parseArgument(1, first);
      edits.insertAbove(
          first,
          "// The site serves two layouts.\nif (%s%s) return %s(%s, %s);"
              .formatted(dollar, test, transplant.carryParse("parseNewLayout"), dollar, page));
      return Optional.of(edits.toParser());
    } catch (Transplant.Rejected _) {
      return Optional.empty();
    }
  }

  /**
   * A selector as the source writes it, in its quotes; best one that matches much, as the rows'
   * does.
   */
  private static Optional<String> selectorOnlyOn(
      List<Document> these, List<Document> others, ParserSource source) {
    return source.nodes().stream()
        .filter(node ->
            node.isStringLit() && !node.getParent().isRegExp() && !node.getString().isBlank())
        .filter(node ->
            these.stream().allMatch(page -> matches(node, page) > 0)
                && others.stream().allMatch(page -> matches(node, page) == 0))
        .max(comparingInt(node -> matches(node, these.getFirst())))
        .map(source::text);
  }

  private static int matches(Node literal, Document page) {
    try {
      return Css.select(page, literal.getString()).size();
    } catch (BadSelector _) {
      return 0;
    }
  }
}
