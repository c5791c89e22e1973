package dev.patchwright.fauxpost;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Renders the board's pages: the template first, then the edition's redesign of it. */
final class Board {
  static final int PAGE_SIZE = 5;

  record View(List<Job> jobs, int total, boolean detail, @Nullable Pager pager) {}

  record Pager(int number, int last) {
    @Nullable String previous() {
      return number > 1 ? "/jobs?page=" + (number - 1) : null;
    }

    @Nullable String next() {
      return number < last ? "/jobs?page=" + (number + 1) : null;
    }
  }

  private Board() {}

  static String whole(Edition edition) {
    return render(edition, new View(edition.jobs(), edition.rows(), false, null));
  }

  static Optional<String> page(Edition edition, int number) {
    List<List<Job>> pages =
        edition.rows() == 0 ? List.of(List.of()) : Lists.partition(edition.jobs(), PAGE_SIZE);
    if (number < 1 || number > pages.size()) {
      return Optional.empty();
    }
    Pager pager = new Pager(number, pages.size());
    return Optional.of(
        render(edition, new View(pages.get(number - 1), edition.rows(), false, pager)));
  }

  static Optional<String> detail(Edition edition, String path) {
    return edition.jobs().stream()
        .filter(job -> job.path().equals(path))
        .findFirst()
        .map(job -> detail(edition, job));
  }

  static String detail(Edition edition, Job job) {
    return render(edition, new View(List.of(job), 1, true, null));
  }

  private static String render(Edition edition, View view) {
    Draft draft = new Draft(Templates.render("board", view), view.jobs(), view.detail());
    Tier tier = edition.tier();
    draft.style(tier == null ? Theme.ORIGINAL.css() : Theme.of(tier, edition.seed()).css());
    if (tier != null) {
      draft.style(Theme.arrangement(tier, edition.seed()));
      redesign(draft, tier, edition.seed());
    }
    return draft.html();
  }

  private static void redesign(Draft draft, Tier tier, long seed) {
    Dice dice = new Dice(seed, tier.name());
    switch (tier) {
      case RENAMED_CLASSES -> Names.renameSome(draft, dice);
      case HASHED_CLASSES -> Names.hashAll(draft, dice);
      case SWAPPED_TAGS -> Names.swapTags(draft, dice);
      case OTHER_NESTING -> Nesting.change(draft, dice);
      case TABLE -> Tables.replaceCards(draft, dice);
      case REORDERED_FIELDS -> Fields.reorder(draft, dice);
      case DATE_FORMAT -> Fields.respellDates(draft, dice);
      case SPLIT_TITLES -> Titles.split(draft, dice);
      case DECOYS -> Decoys.add(draft, dice);
      case EMBEDDED_JSON -> EmbeddedJson.moveData(draft, dice);
      case SILENT -> Titles.displace(draft, dice);
      case MIXED -> mix(dice).forEach(part -> redesign(draft, part, seed));
      case FIELD_GONE -> Fields.remove(draft, Fields.doomed(seed));
    }
  }

  /** Fields, then structure, then names: each step finds its way by what the later ones change. */
  private static List<Tier> mix(Dice dice) {
    List<Tier> parts = new ArrayList<>(dice.some(List.of(Tier.DATE_FORMAT, Tier.SPLIT_TITLES), 2));
    parts.addAll(
        dice.pick(
            List.of(
                List.of(Tier.TABLE),
                List.of(Tier.REORDERED_FIELDS, Tier.OTHER_NESTING),
                List.of(Tier.OTHER_NESTING, Tier.SWAPPED_TAGS),
                List.of(Tier.DECOYS, Tier.SWAPPED_TAGS))));
    parts.add(Tier.HASHED_CLASSES);
    return parts;
  }
}
