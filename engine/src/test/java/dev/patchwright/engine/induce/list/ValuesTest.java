package dev.patchwright.engine.induce.list;

import static dev.patchwright.engine.induce.list.Fairs.assertLearns;
import static dev.patchwright.engine.induce.list.Fairs.each;
import static dev.patchwright.engine.induce.list.Fairs.json;
import static dev.patchwright.engine.induce.list.Fairs.learning;
import static dev.patchwright.engine.induce.list.Fairs.rows;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
  /** Learns from two rows, and expects the third to be read too. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          a label | Fee: low;Fee: very high;Fee: none | low;very high;none
          other values | Hay · Powys · UK;Rye · East Sussex · UK;Ely · Cambs · UK | Powys;East Sussex;Cambs
          a line | x<br>Hall one<br>y;zz<br>Barn<br>w;v<br>Old yard | Hall one;Barn;Old yard
          a placeholder | Barn;n/a;Yard | Barn;;Yard
          two labels | No. 12-a;Case 3-b, 4-c;No. 77-d | 12-a;3-b, 4-c;77-d
          a last full stop | St. Ives.;Wm. Hall;Mt. Zion. | St. Ives;Wm. Hall;Mt. Zion
          several lines | Hay<br>Rye;Ely;Bath<br>Hull | Hay, Rye;Ely;Bath, Hull
          a badge | Open air <em class=new>New</em>;Indoors;Tents <em class=new>New</em> | Open air;Indoors;Tents
          two parts | <b>Grand</b><i>Hall</i>;<b>Old</b><i>Barn</i>;<b>East</b><i>Yard</i> | Grand Hall;Old Barn;East Yard
          joined tags | <i>art</i><i>food</i>;<i>books</i>;<i>toys</i><i>art</i><i>maps</i> | art, food;books;toys, art, maps
          a struck price | <s>£9</s> £7;£12;<s>£30</s> £25 | 7;12;25
          thousands | 1.200,50 €;980 €;12.000 € | 1200.5;980;12000
          a scale | $90k;$1.5M;$120k | 90000;1500000;120000
          a range | $10 – $25;$8 – $12;$100 – $1,500 | 25;12;1500
          a styled number | 1200;56000;7 | $1,200;$56,000;$7
          a time element | <time datetime=2027-05-01T10:00>Sat</time>;<time datetime=2027-06-02T09:00>Wed</time>;<time datetime=2027-07-03T09:00>Sat</time> | 2027-05-01;2027-06-02;2027-07-03
          day first by the third | 03/03/2027;05/05/2027;25/06/2027 | 2027-03-03;2027-05-05;2027-06-25
          English | May 1st, 2027;Sept. 12, 2027;December 3, 2027 | 2027-05-01;2027-09-12;2027-12-03
          German | 1. April 2027;12. Januar 2027;3. März 2027 | 2027-04-01;2027-01-12;2027-03-03
          French | 1er août 2027;12 juin 2027;3 juillet 2027 | 2027-08-01;2027-06-12;2027-07-03
          Spanish | 1 de enero de 2027;12 de mayo de 2027;3 de abril de 2027 | 2027-01-01;2027-05-12;2027-04-03
          no year | Mar 2;Dec 30;Feb 14 | 2027-03-02;2026-12-30;2027-02-14
          relative | 3 days ago;yesterday;2 weeks ago | 2027-03-07;2027-03-09;2027-02-24
          seconds | 1800000000;1800086400;1810000000 | 2027-01-15;2027-01-16;2027-05-11
          another output | 2027-05-21;2027-06-02;2027-12-24 | 21 May 2027;2 June 2027;24 December 2027
          a calendar leaf | <b>May</b><i>1</i><i>2027</i>;<b>Jun</b><i>12</i><i>2027</i>;<b>Dec</b><i>3</i><i>2028</i> | 2027-05-01;2027-06-12;2028-12-03
          a range of days | 1–3 May 2027;12 June 2027;30 July – 2 August 2027 | 2027-05-01;2027-06-12;2027-07-30
          a range by its month | May 1–3, 2027;June 12, 2027;July 30 – August 2, 2027 | 2027-05-01;2027-06-12;2027-07-30
          digits with no year | Sa 1.5. 20:00;So 13.06. 9:00;Fr 18.12. 20:00 | 2027-05-01;2027-06-13;2026-12-18
          spaced digits | 21 / 05 / 2027;02 / 06 / 2027;24 / 12 / 2027 | 2027-05-21;2027-06-02;2027-12-24
          a month between slashes | 21/May/2027;02/Jun/2027;24/Dec/2027 | 2027-05-21;2027-06-02;2027-12-24
          a former price | <i class=now>£7</i>;<i class=now>£12</i>;<i class=was>£30</i> <i class=now>£25</i> | 7;12;25
          an icon's neighbour | <i class=pin></i><b>Hay</b>;<i class=pin></i><b>Rye</b>;<i class=dog></i><b>Yes</b><i class=pin></i><b>Ely</b> | Hay;Rye;Ely
          a drawn icon | <span><svg><use href=#pin /></svg>Hay</span>;<span><svg><use href=#pin /></svg>Rye</span>;<span><svg><use href=#dog /></svg>Yes</span><span><svg><use href=#pin /></svg>Ely</span> | Hay;Rye;Ely
          soft hyphens | Led&#173bury;Rye;Honi&#173ton | Ledbury;Rye;Honiton
          a tracked link | <a href=/f/1?utm_a=1>Go</a>;<a href=/f/22?utm_a=2>Go</a>;<a href=/f/3>Go</a> | https://fairs.example/f/1;https://fairs.example/f/22;https://fairs.example/f/3
          letter case | Hay;Rye;Ely | HAY;RYE;ELY
          a lazy image | <img src=data:, data-src=/a.jpg>;<img src=/b.jpg>;<img src=data:, data-src=/c.jpg> | https://fairs.example/a.jpg;https://fairs.example/b.jpg;https://fairs.example/c.jpg
          a link in code | <a onclick=go('/f/1')>Go</a>;<a onclick=go('/f/22')>Go</a>;<a onclick=go('/f/3')>Go</a> | https://fairs.example/f/1;https://fairs.example/f/22;https://fairs.example/f/3
          a link from an id | <b data-id=71>Go</b>;<b data-id=82>Go</b>;<b data-id=93>Go</b> | https://fairs.example/f/71;https://fairs.example/f/82;https://fairs.example/f/93
          empty links | <a href=x></a><a href=a>Map</a>;<a href=b>Plan</a>;<a href=y></a><a href=z> </a><a href=c>Go</a> | a;b;c
          """)
  void readsAValueFrom(String kind, String cells, String values) {
    List<String> names = List.of("Apple Day", "Book Barn", "Clock Swap");
    List<String> markup = Splitter.on(';').splitToList(cells);
    List<String> wanted = Splitter.on(';').splitToList(values);
    String html =
        IntStream.range(0, 3)
            .mapToObj(i -> "<li><h3>%s</h3><p>%s</p>".formatted(names.get(i), markup.get(i)))
            .collect(joining());

    assertLearns(
        "<ul>" + html,
        2,
        rows(
            IntStream.range(0, 3)
                .mapToObj(i -> names.get(i) + "|" + wanted.get(i))
                .collect(joining("\n", "name|value\n", ""))));
  }

  @Test
  void numbersListsFlagsAndGapsKeepTheirTypes() {
    assertLearns(
        """
        <ul><li><h3>Apple Day</h3><b>£4.50</b><i class=tag>food</i><i class=tag>drink</i><span class=dogs></span><p>art, toys</p>
        <li><h3>Book Barn</h3><b>Free</b><i class=tag>books</i><p>maps</p>
        <li><h3>Clock Swap</h3><b>£1,200</b><span class=dogs></span><p>tools, keys, oil</p>
        """,
        2,
        json(
            """
            [{'name': 'Apple Day', 'fee': 4.5, 'tags': ['food', 'drink'], 'dogs': true, 'goods': ['art', 'toys']},
             {'name': 'Book Barn', 'fee': null, 'tags': ['books'], 'dogs': false, 'goods': ['maps']},
             {'name': 'Clock Swap', 'fee': 1200, 'tags': [], 'dogs': true, 'goods': ['tools', 'keys', 'oil']}]
            """));
  }

  @Test
  void tagsAndEntitiesInJsonAreText() {
    assertLearns(
        """
        <script type=application/json>[{"n": "<b>Hops</b> &amp; Ale", "on": true}, {"n": "Eel <i>Feast</i>", "on": false},
        {"n": "Pots &amp; Pans", "on": true}]</script>
        """,
        2,
        json(
            "[{'name': 'Hops & Ale', 'open': true}, {'name': 'Eel Feast', 'open': false}, {'name': 'Pots & Pans', 'open': true}]"));
  }

  @Test
  void aValueThatAllExamplesShareIsNotBakedIn() {
    List<Row> rows =
        rows("name|town|fee\nApple Day|Hay|low\nBook Barn|Hay|high\nClock Swap|Rye|none");
    Parser parser =
        assertLearns(
            "<ul>" + each(rows, "<li><span>{name}</span><span>{town}</span><span>{fee}</span>"),
            2,
            rows);

    assertThat(parser.source()).doesNotContain("Hay");
  }

  @Test
  void aValueThatIsNotOnThePageIsNamedWithTheNearestText() {
    String html = "<ul><li><h3>Apple Day</h3><p>Ledbury</p><li><h3>Book Barn</h3><p>Hay-on-Wye</p>";

    assertThat(learning(html, rows("name|town\nApple Day|Ledbury\nBook Barn|Hay-on-Why")))
        .isInstanceOfSatisfying(
            Learning.NotLearned.class,
            failure -> {
              assertThat(failure.fields()).containsExactly("town");
              assertThat(failure.reason())
                  .contains("\"Hay-on-Why\" is not on the page", "nearest text is \"Hay-on-Wye\"");
            });
  }

  @Test
  void examplesFromAnotherPageAreRefused() {
    assertThat(learning("<p>Closed for the winter", rows("name\nApple Day\nBook Barn")))
        .isInstanceOfSatisfying(
            Learning.NotLearned.class,
            failure -> assertThat(failure.reason()).contains("\"Apple Day\" is not on the page"));
  }
}
