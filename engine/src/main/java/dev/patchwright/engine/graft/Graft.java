package dev.patchwright.engine.graft;

import com.google.javascript.rhino.Node;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.source.Call;
import dev.patchwright.engine.source.Cheerio;
import dev.patchwright.engine.source.Edits;
import dev.patchwright.engine.source.Loop;
import dev.patchwright.engine.source.ParserSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to mend the owner's parser (the host) with parts of a freshly induced one (the donor).
 */
final class Graft {
  /** What becomes of the way in which the host finds its rows. */
  enum Rows {
    KEPT,
    SWAPPED,
    /** Swapped, and the host's tests of the old markup are dropped. */
    SWAPPED_UNTESTED
  }

  private final Anatomy host;
  private final Anatomy donor;
  private final Edits edits;
  private final Transplant transplant;
  private final @Nullable Loop hostLoop;
  private final @Nullable Loop donorLoop;
  private @Nullable String objectName;

  private Graft(Anatomy host, Anatomy donor) {
    this.host = host;
    this.donor = donor;
    this.edits = host.source().edit();
    this.transplant = new Transplant(donor, host, edits, this::rowFor);
    this.hostLoop = host.rowLoops().stream().findFirst().orElse(null);
    this.donorLoop = donor.rowLoops().stream().findFirst().orElse(null);
  }

  /** The host with the donor's reading of these fields. Empty where the two can't be joined. */
  static Optional<Parser> of(
      Anatomy host, Anatomy donor, Rows rows, Set<String> fields, Set<String> retired) {
    Graft graft = new Graft(host, donor);
    retired.forEach(
        field -> host.readingsOf(field).forEach(reading -> graft.edits.replace(reading, "null")));
    return graft
        .attempt(rows, fields, false)
        .map(grafted -> Pruner.prune(host.source(), grafted, graft.transplant.wantedNames()));
  }

  /**
   * The host's own fields, each giving null where it would throw: shows which of them still work.
   */
  static Optional<Parser> trial(Anatomy host, Anatomy donor, Rows rows) {
    return new Graft(host, donor).attempt(rows, Set.of(), true);
  }

  private Optional<Parser> attempt(Rows rows, Set<String> fields, boolean forgiving) {
    try {
      if (rows != Rows.KEPT) {
        swapRows(rows, fields);
      }
      for (String field : host.pageFields()) {
        for (Node reading : host.readingsOf(field)) {
          if (fields.contains(field)) {
            replace(reading, field);
          } else if (forgiving) {
            edits.replace(
                reading,
                "(() => { try { return (%s); } catch { return null; } })()"
                    .formatted(host.source().text(reading)));
          }
        }
      }
      return Optional.of(edits.toParser());
    } catch (Transplant.Rejected _) {
      return Optional.empty();
    }
  }

  private void replace(Node reading, String field) {
    List<Node> readings = donor.readingsOf(field);
    if (readings.size() != 1) {
      throw new Transplant.Rejected("the donor has no single reading of " + field);
    }
    edits.replace(reading, transplant.carry(readings.getFirst(), reading));
  }

  private void swapRows(Rows rows, Set<String> fields) {
    if (hostLoop == null
        || donorLoop == null
        || host.rowLoops().size() > 1
        || !donor.returnsEachRow()) {
      throw new Transplant.Rejected("only a single loop can take other rows");
    }
    RowSwap swap = new RowSwap(host, hostLoop, edits);
    if (hasElementRows(donor, donorLoop)) {
      swap.toElements(donorLoop.collection(), transplant);
    } else if (rows == Rows.SWAPPED_UNTESTED && !fields.isEmpty() && donorLoop.item() != null) {
      String wanted = donorLoop.item().isName() ? donorLoop.item().getString() : "item";
      boolean same = hostLoop.item() != null && hostLoop.item().matchesName(wanted);
      objectName = same ? wanted : transplant.freeName(wanted);
      swap.toObjects(donorLoop.collection(), objectName, transplant);
    } else {
      throw new Transplant.Rejected("the host's own readings need elements");
    }
    if (rows == Rows.SWAPPED_UNTESTED) {
      swap.dropMarkupTests();
    }
  }

  private static boolean hasElementRows(Anatomy parser, Loop loop) {
    return ParserSource.below(loop.body()).stream().anyMatch(node -> parser.wrapsItem(node, loop));
  }

  private Optional<String> rowFor(Node node, Node place) {
    if (donorLoop == null
        || !(node.isName() || node.isCall())
        || donor.source().names().isDeclaration(node)) {
      return Optional.empty();
    }
    Loop loop = donorLoop;
    if (donor.wrapsItem(donor.flow().initializer(node).orElse(node), loop)) {
      return Optional.of(wrappedRow(place));
    }
    return donor
        .source()
        .names()
        .declarationOf(node)
        .filter(name -> name.equals(loop.item()))
        .map(_ -> bareRow(place));
  }

  private String wrappedRow(Node place) {
    return rowNames(place)
        .filter(this::isWrapped)
        .map(Node::getString)
        .findFirst()
        .orElseGet(() -> "%s(%s)".formatted(transplant.parseArgument(0, place), bareRow(place)));
  }

  private String bareRow(Node place) {
    Loop loop = requireHostLoop();
    if (objectName != null) {
      return place.isDescendantOf(loop.body())
          ? objectName
          : rowNames(place).map(Node::getString).findFirst().orElseThrow(Graft::noRow);
    }
    return rowNames(place)
        .filter(name -> !isWrapped(name))
        .map(Node::getString)
        .findFirst()
        .or(() -> rowNames(place).map(name -> name.getString() + "[0]").findFirst())
        .or(() ->
            Optional.of("this")
                .filter(_ -> loop.style() == Loop.Style.CHEERIO && !loop.body().isArrowFunction()))
        .orElseThrow(Graft::noRow);
  }

  private Stream<Node> rowNames(Node place) {
    Loop loop = requireHostLoop();
    return host.source().names().visibleAt(place).stream()
        .filter(name -> name.getSourceOffset() < place.getSourceOffset())
        .filter(name -> host.isRow(name, loop));
  }

  private boolean isWrapped(Node name) {
    return !host.isItem(name, requireHostLoop())
        || host.source().names().usesOf(name).stream()
            .flatMap(use -> Call.on(use).stream())
            .anyMatch(
                call -> call.isMethod(Cheerio.TRAVERSING) || call.isMethod(Cheerio.READING_TEXT));
  }

  private Loop requireHostLoop() {
    return Optional.ofNullable(hostLoop).orElseThrow(Graft::noRow);
  }

  private static Transplant.Rejected noRow() {
    return new Transplant.Rejected("the row is out of reach");
  }
}
