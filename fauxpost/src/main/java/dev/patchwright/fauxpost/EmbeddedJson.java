package dev.patchwright.fauxpost;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;

/** The redesign that leaves teasers on the page, and the whole records only in a script. */
final class EmbeddedJson {
  private enum Carrier {
    NEXT_DATA,
    JSON_LD,
    WINDOW_STATE
  }

  private EmbeddedJson() {}

  static void moveData(Draft draft, Dice dice) {
    ArrayNode records = JsonNodeFactory.instance.arrayNode();
    Carrier carrier = dice.pick(List.of(Carrier.values()));
    JsonShape shape =
        carrier == Carrier.JSON_LD ? JsonShape.JOB_POSTING : JsonShape.ORIGINAL.renamed(dice);
    for (Draft.Card card : draft.cards()) {
      ObjectNode record = records.addObject();
      if (carrier == Carrier.JSON_LD) {
        record.put("@type", "JobPosting");
      }
      record.setAll(shape.write(card.job(), draft.detail()));
      card.element().select(".facts, .equity, .tags, .summary, .perks, .posted").remove();
    }
    draft.style(".job-foot { padding: 0; border: 0; }");
    fill(draft.document().body().appendElement("script"), carrier, records, dice);
  }

  private static void fill(Element script, Carrier carrier, ArrayNode records, Dice dice) {
    ObjectNode root = JsonNodeFactory.instance.objectNode();
    switch (carrier) {
      case NEXT_DATA -> {
        root.put("page", "/")
            .withObject("/props/pageProps")
            .set(dice.pick("jobs", "roles"), records);
        script
            .id("__NEXT_DATA__")
            .attr("type", "application/json")
            .appendChild(new DataNode(root.toString()));
      }
      case JSON_LD -> {
        root.put("@context", "https://schema.org").set("@graph", records);
        script.attr("type", "application/ld+json").appendChild(new DataNode(root.toString()));
      }
      case WINDOW_STATE -> {
        root.withObject("/board").set(dice.pick("items", "results"), records);
        script.appendChild(
            new DataNode(
                "window.%s = %s;".formatted(dice.pick("__STATE__", "__INITIAL_DATA__"), root)));
      }
    }
  }
}
