package dev.patchwright.fauxpost;

import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Splitter;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The roles on offer: twelve fixed ones, and as many generated ones as an edition asks for. */
final class Catalogue {
  private static final int FIRST_ID = 8412;
  private static final LocalDate NEWEST = LocalDate.of(2026, 12, 28);

  /** Title, company, location, salary, tags and perhaps equity. */
  private static final List<String> FIXED_TABLE =
      """
      Senior Backend Engineer | Lanternfish Labs | Lisbon | 148000 | Java,Postgres,Kafka
      Lead Product Designer | Moss & Marrow | Copenhagen | 132000 | Figma,Research | 0.25% equity
      Staff Data Scientist | Tidewren | Remote, Europe | 176500 | Python,Forecasting
      Junior Frontend Developer | Paperkite Maps | Montréal | 78000 | TypeScript,WebGL,CSS
      Principal Firmware Engineer | Orbit Orchard | Austin | 194000 | Rust,Embedded | 0.6% equity
      Senior Technical Writer | Quillwork | Edinburgh | 96500 | Docs,APIs
      Staff Reliability Engineer | Brinewell Energy | Oslo | 168000 | Kubernetes,Go,Terraform
      Founding Mobile Developer | Hearthloop | São Paulo | 115000 | Swift,Kotlin | 1.5% equity
      Associate Product Manager | Fernway Freight | Rotterdam | 88000 | Logistics,SQL
      Lead Security Analyst | Cobalt Heron | Singapore | 157000 | Audits,Linux,Python
      Senior Robotics Engineer | Dewpoint Farms | Zürich | 181000 | C++,Vision
      Junior Support Specialist | Velvet Anvil | Wellington | 64500 | Helpdesk
      """
          .lines()
          .toList();

  static final int FIXED_ROWS = FIXED_TABLE.size();

  private static final List<Job> FIXED =
      IntStream.range(0, FIXED_ROWS).mapToObj(Catalogue::fixed).toList();

  private static final List<String> SKILLS =
      FIXED.stream().flatMap(job -> job.tags().stream()).distinct().toList();

  private static final List<String> LOCATIONS =
      List.of(
          "Berlin",
          "Nairobi",
          "Kraków",
          "Toronto",
          "Osaka",
          "Melbourne",
          "Dublin",
          "Denver",
          "Tallinn",
          "Remote, Americas");

  private Catalogue() {}

  /** Newest first. Turnover brings new roles in at the top, and pushes the oldest off the end. */
  static List<Job> jobs(int rows, int turnover, int edits, long seed) {
    List<Job> jobs =
        IntStream.range(-turnover, rows - turnover)
            .mapToObj(Catalogue::at)
            .collect(toCollection(ArrayList::new));
    Dice dice = new Dice(seed, "edits");
    dice.shuffled(IntStream.range(turnover, rows).boxed().toList()).stream()
        .limit(edits)
        .forEachOrdered(row -> jobs.set(row, edit(jobs.get(row), dice)));
    return List.copyOf(jobs);
  }

  private static Job edit(Job job, Dice dice) {
    return dice.flip()
        ? job.edited(job.title(), job.salary() + 1_000 * (1 + dice.below(6)))
        : job.edited(job.title() + dice.pick(" II", " (Platform)", ", Payments"), job.salary());
  }

  private static Job at(int place) {
    return place >= 0 && place < FIXED_ROWS ? FIXED.get(place) : generated(place);
  }

  private static Job generated(int place) {
    Dice dice = new Dice(place, "job");
    String title =
        String.join(
            " ",
            word(dice, "Junior Associate Senior Staff Lead Principal"),
            word(
                dice,
                "Search Billing Database Network Compiler Audio Climate Battery Identity Storage Graphics Quality"),
            word(dice, "Engineer Developer Analyst Architect Researcher Consultant"));
    String company =
        word(dice, "Amber Birch Cinder Drift Ember Gale Juniper Kelp Nettle Rook Sorrel Wick")
            + word(dice, "moth spindle barrow quay thimble lark")
            + dice.pick("", " Works", " Systems", " Studio", " Instruments");
    String location = dice.pick(LOCATIONS);
    return new Job(
        FIRST_ID - place,
        title,
        company,
        location,
        60_000 + 500 * dice.below(280),
        postedAt(place),
        List.copyOf(dice.some(SKILLS, 3)),
        dice.below(5) == 0 ? "0." + (1 + dice.below(9)) + "% equity" : null);
  }

  private static String word(Dice dice, String words) {
    return dice.pick(Splitter.on(' ').splitToList(words));
  }

  private static Job fixed(int place) {
    List<String> cells = Splitter.on(" | ").splitToList(FIXED_TABLE.get(place));
    return new Job(
        FIRST_ID - place,
        cells.get(0),
        cells.get(1),
        cells.get(2),
        Integer.parseInt(cells.get(3)),
        postedAt(place),
        Splitter.on(',').splitToList(cells.get(4)),
        cells.size() > 5 ? cells.get(5) : null);
  }

  /**
   * The fixed roles are a day apart and all after the 12th, so that day and month can't be mixed
   * up.
   */
  private static LocalDate postedAt(int place) {
    if (place < 0) {
      return NEWEST.plusDays(Math.min(-place, 3));
    }
    return NEWEST.minusDays(place < FIXED_ROWS ? place : FIXED_ROWS + (place - FIXED_ROWS) / 8);
  }
}
