package dev.patchwright.fauxpost;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The JSON endpoint. A tier becomes the nearest thing that can happen to JSON. */
final class Api {
  private Api() {}

  static String of(Edition edition) {
    Dice dice = new Dice(edition.seed(), "api " + edition.tier());
    JsonShape shape = shape(edition, dice);
    ObjectNode root = JsonNodeFactory.instance.objectNode().put("total", edition.rows());
    boolean wrapped = edition.tier() == Tier.OTHER_NESTING || edition.tier() == Tier.MIXED;
    ArrayNode records =
        root.withArray(
            wrapped ? dice.pick("/data/jobs", "/result/items", "/board/roles") : "/jobs");
    BiConsumer<Job, ObjectNode> alter = alteration(edition.tier(), dice);
    for (Job job : edition.jobs()) {
      ObjectNode record = shape.write(job, false);
      alter.accept(job, record);
      records.add(record);
    }
    return root.toPrettyString();
  }

  private static JsonShape shape(Edition edition, Dice dice) {
    JsonShape original = JsonShape.ORIGINAL;
    return switch (edition.tier()) {
      case null -> original;
      case DATE_FORMAT, SPLIT_TITLES, SILENT -> original;
      case RENAMED_CLASSES, HASHED_CLASSES, SWAPPED_TAGS, REORDERED_FIELDS, DECOYS ->
          original.renamed(dice);
      case OTHER_NESTING, TABLE, EMBEDDED_JSON -> original.nested(dice);
      case MIXED -> original.renamed(dice).nested(dice);
      case FIELD_GONE ->
          original.without(
              JsonShape.Field.valueOf(Fields.doomed(edition.seed()).toUpperCase(Locale.ROOT)));
    };
  }

  private static BiConsumer<Job, ObjectNode> alteration(@Nullable Tier tier, Dice dice) {
    DateTimeFormatter dates = Fields.dateFormat(dice);
    String newKey = dice.pick("role", "position", "headline");
    return switch (tier) {
      case DATE_FORMAT -> (job, record) -> record.put("posted", dates.format(job.posted()));
      case SPLIT_TITLES ->
          (job, record) -> record.put("title", job.level()).put(newKey, job.craft());
      case SILENT -> (job, record) -> record.put("title", job.team()).put(newKey, job.title());
      case null, default -> (_, _) -> {};
    };
  }
}
