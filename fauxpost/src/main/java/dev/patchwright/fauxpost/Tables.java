package dev.patchwright.fauxpost;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The redesign that turns cards into a table. */
final class Tables {
  private record Column(String header, Function<Draft.Card, List<Element>> content) {
    Element cell(Draft.Card card) {
      Element cell = new Element("td");
      content.apply(card).forEach(part -> cell.appendChild(part.clone()).appendText(" "));
      return cell;
    }
  }

  private Tables() {}

  static void replaceCards(Draft draft, Dice dice) {
    List<Column> columns = columns(dice);
    Element table = Draft.element("table", "roles");
    if (draft.detail()) {
      fillByLabel(table, columns, draft.cards().getFirst());
    } else {
      fillByColumn(table, columns, draft.cards(), dice.pick("role", "entry", "result"));
    }
    draft.listing().replaceWith(Draft.element("div", "sheet").appendChild(table));
    draft.style(Templates.resource("templates/table.css"));
  }

  private static List<Column> columns(Dice dice) {
    List<Column> columns =
        dice.shuffled(
            List.of(
                new Column(dice.pick("Company", "Employer"), card -> List.of(card.part("company"))),
                new Column(dice.pick("Location", "Where"), card -> List.of(fact(card, 0))),
                new Column(dice.pick("Salary", "Pay"), Tables::pay),
                new Column(
                    dice.pick("Posted", "Date", "Listed"), card -> List.of(card.part("posted")))));
    columns.addFirst(new Column(dice.pick("Role", "Position", "Job"), Tables::role));
    return columns;
  }

  private static List<Element> role(Draft.Card card) {
    Element title = card.part("names").clone();
    title.select(".company").remove();
    title.select("h2").tagName("span");
    return List.of(title.tagName("a").attr("href", card.job().path()), card.part("tags"));
  }

  private static List<Element> pay(Draft.Card card) {
    return Stream.concat(Stream.of(fact(card, 2)), card.element().select(".equity").stream())
        .toList();
  }

  private static Element fact(Draft.Card card, int place) {
    return card.facts().get(place).clone().tagName("span");
  }

  private static void fillByColumn(
      Element table, List<Column> columns, List<Draft.Card> cards, String rowClass) {
    Element head = table.appendElement("thead").appendElement("tr");
    columns.forEach(column -> head.appendElement("th").attr("scope", "col").text(column.header()));
    Element body = table.appendElement("tbody");
    for (Draft.Card card : cards) {
      Element row = body.appendText("\n").appendElement("tr").addClass(rowClass);
      columns.forEach(column -> row.appendChild(column.cell(card)));
    }
  }

  private static void fillByLabel(Element table, List<Column> columns, Draft.Card card) {
    List<Column> lines = new ArrayList<>(columns);
    lines.add(new Column("About", role -> List.of(role.part("summary"))));
    lines.add(new Column("Perks", role -> List.of(role.part("perks"))));
    Element body = table.appendElement("tbody");
    for (Column line : lines) {
      Element row = body.appendText("\n").appendElement("tr");
      row.appendElement("th").attr("scope", "row").text(line.header());
      row.appendChild(line.cell(card));
    }
  }
}
