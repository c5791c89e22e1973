package dev.patchwright.engine.induce.list;

import static dev.patchwright.engine.induce.list.Fairs.URL;
import static dev.patchwright.engine.induce.list.Fairs.assertRepairs;
import static dev.patchwright.engine.induce.list.Fairs.breakage;
import static dev.patchwright.engine.induce.list.Fairs.each;
import static dev.patchwright.engine.induce.list.Fairs.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ListInducerTest {
  private static final List<Row> FAIRS =
      rows(
          """
          name | town | visitors | link
          Apple Day | Ledbury | 4100 | https://fairs.example/f/apple-day
          Book Barn | Hay | 12500 | https://fairs.example/f/book-barn
          Clock Swap | Ripon | 1800 | https://fairs.example/f/clock-swap
          Delft Market | Rye | 6400 | https://fairs.example/f/delft-market
          Eel Feast | Ely | 3300 | https://fairs.example/f/eel-feast
          Fern Show | Bath | 900 | https://fairs.example/f/fern-show
          Goose Fair | Hull | 27000 | https://fairs.example/f/goose-fair
          """);
  private static final List<Row> OLD = FAIRS.subList(0, 4);
  private static final String OLD_ROW =
      "<tr><td><a href={link}>{name}</a><td class=town>{town}<td class=visitors>{visitors}";
  private static final String BEFORE = "<table>" + each(OLD, OLD_ROW);
  private static final String CARD =
      "<div class=k><h4><a href={link}>{name}</a></h4><p>{town}</p><b>{visitors}</b></div>";

  private static Breakage redesigned(String after) {
    return breakage(BEFORE, OLD, after);
  }

  private static List<Row> changed(List<Row> rows, String field, UnaryOperator<String> change) {
    return rows.stream()
        .map(row -> row.with(field, Value.of(change.apply(row.get(field).plain()))))
        .toList();
  }

  @Test
  void newRowsAreReadLikeTheSurvivors() {
    assertRepairs(redesigned(each(FAIRS.subList(2, 7), CARD)), FAIRS.subList(2, 7));
  }

  @Test
  void aValueThatEveryRowSharesTodayIsNoLabel() {
    String card =
        "<div class=k><h4><a href={link}>{name}</a></h4><ul><li>Outdoors<li>{town}<li>{visitors}</ul></div>";
    Parser patch =
        ListInducer.candidates(new Assignment(redesigned(each(OLD, card)), List.of()))
            .getFirst()
            .parser();

    assertThat(Fairs.run(patch, Fairs.page(each(FAIRS, card.replace("Outdoors", "Indoors")))))
        .isEqualTo(FAIRS);
  }

  @Test
  void noRecordNeedBeIdentical() {
    List<Row> now = changed(FAIRS, "link", link -> link.replace("/f/", "/fairs/2027/"));
    now = changed(now, "name", name -> name.toUpperCase(Locale.ROOT));
    now = changed(now, "visitors", count -> String.valueOf(Integer.parseInt(count) + 70));

    assertRepairs(redesigned(each(now, CARD)), now);
  }

  @Test
  void wordsAddedToOneValueAreAnEdit() {
    List<Row> now = changed(FAIRS, "name", name -> name.replace("Barn", "Barn (moved)"));
    assertRepairs(redesigned(each(now, CARD)), now);
  }

  @Test
  void aBadgeInOneValueIsNot() {
    assertRepairs(
        redesigned(each(FAIRS, CARD).replace("Barn</a>", "Barn <mark>Updated</mark></a>")), FAIRS);
  }

  @Test
  void anOldValueThatIsStruckOutIsNotTheValue() {
    List<Row> now = changed(FAIRS, "visitors", count -> count.replace("1800", "1650"));
    assertRepairs(redesigned(each(now, CARD).replace("<b>1650", "<b><s>1800</s> 1650")), now);
  }

  @Test
  void whatIsStruckOutOnlyInANewRowIsLeftOutToo() {
    assertRepairs(redesigned(each(FAIRS, CARD).replace("<b>3300", "<b><s>3900</s> 3300")), FAIRS);
  }

  @Test
  void aBoxThatRepeatsRowsStaysOut() {
    assertRepairs(
        redesigned(
            "<aside>Most viewed"
                + each(FAIRS.subList(1, 3), CARD)
                + "</aside><main>"
                + each(FAIRS, CARD)),
        FAIRS);
  }

  @Test
  void anAdvertWithEveryFieldStaysOut() {
    String advert =
        "<div class=k><h4><a href=/f/cheap-tents>Cheap Tents</a></h4><p>Leeds</p><b>5000</b><small>Sponsored</small></div>";
    assertRepairs(redesigned(each(OLD, CARD) + advert + each(FAIRS.subList(4, 7), CARD)), FAIRS);
  }

  @Test
  void newRowsWithAMarkOfTheirOwnStayIn() {
    assertRepairs(
        redesigned(
            each(OLD, CARD) + each(FAIRS.subList(4, 7), CARD.replace("class=k", "class='k new'"))),
        FAIRS);
  }

  @Test
  void rowsThatTheOldParserLeftOutStayOut() {
    String before = BEFORE + "</table><table>" + each(FAIRS.subList(4, 6), OLD_ROW);
    String after =
        "<section id=coming>"
            + each(OLD, CARD)
            + "</section><section id=past>"
            + each(FAIRS.subList(4, 7), CARD);

    assertRepairs(breakage(before, OLD, after), OLD);
  }

  @Test
  void newRowsOfASortThatTheOldParserLeftOutStayOut() {
    String before = BEFORE + each(FAIRS.subList(4, 6), OLD_ROW + "<td><em>Cancelled</em>");
    String after =
        each(OLD, CARD)
            + each(FAIRS.subList(6, 7), CARD.replace("</div>", "<em>Cancelled</em></div>"));

    assertRepairs(breakage(before, OLD, after), OLD);
  }

  @Test
  void aFieldThatIsGoneIsLeftOutAndNotGuessed() {
    Breakage breakage = redesigned(each(OLD, CARD.replace("<p>{town}</p>", "<p>Open daily</p>")));

    assertRepairs(breakage, OLD.stream().map(row -> row.without(List.of("town"))).toList());
    assertThat(ListSuggester.suggest(breakage))
        .isNotEmpty()
        .allMatch(row -> row.get("town").absent());
  }

  @Test
  void withNoSurvivorThereIsNoCandidateButASuggestion() {
    Breakage breakage =
        redesigned(
            "<nav><a href=/>Home</a><a href=/f/>Fairs</a></nav><main>"
                + each(FAIRS.subList(4, 7), CARD));

    assertThat(ListInducer.candidates(new Assignment(breakage, List.of()))).isEmpty();
    assertThat(ListSuggester.suggest(breakage)).isEqualTo(FAIRS.subList(4, 7));
    assertRepairs(breakage.withConfirmed(FAIRS.subList(4, 6)), FAIRS.subList(4, 7));
  }

  @Test
  void aFigureThatANewRecordSharesIsNoSurvivor() {
    List<Row> strangers =
        changed(
            FAIRS.subList(4, 7),
            "visitors",
            count -> count.replace("3300", "4100").replace("27000", "12500"));

    assertThat(ListInducer.candidates(new Assignment(redesigned(each(strangers, CARD)), List.of())))
        .isEmpty();
  }

  @Test
  void aLongListIsStudiedInPartAndReadInFull() {
    Edition before = Edition.original().withRows(450);
    Edition after = Edition.broken(Tier.DECOYS, 4).withRows(450).withTurnover(20).withEdits(9);

    assertRepairs(breakage(before.html(), records(before), after.html()), records(after));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FIELD_GONE")
  void fauxpostIsReadAgainAfterTurnoverAndEdits(Tier tier) {
    Edition before = Edition.original();
    Edition after = Edition.broken(tier, 11).withTurnover(3).withEdits(2);

    assertRepairs(breakage(before.html(), records(before), after.html()), records(after));
  }

  private static List<Row> records(Edition edition) {
    return List.of(Json.read(edition.json(URL), Row[].class));
  }
}
