package dev.patchwright.fauxpost;

import static java.util.stream.Collectors.toCollection;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The roles on offer: twelve fixed ones, and as many generated ones as an edition asks for. */
final class Catalogue {
  private static final int FIRST_ID = 8412;
  private static final LocalDate NEWEST = LocalDate.of(2026, 12, 28);

  private static final List<Job> FIXED =
      List.of(
          fixed(
              0,
              "Senior Backend Engineer",
              "Lanternfish Labs",
              "Lisbon",
              148_000,
              "Java,Postgres,Kafka",
              null),
          fixed(
              1,
              "Lead Product Designer",
              "Moss & Marrow",
              "Copenhagen",
              132_000,
              "Figma,Research",
              "0.25% equity"),
          fixed(
              2,
              "Staff Data Scientist",
              "Tidewren",
              "Remote, Europe",
              176_500,
              "Python,Forecasting",
              null),
          fixed(
              3,
              "Junior Frontend Developer",
              "Paperkite Maps",
              "Montréal",
              78_000,
              "TypeScript,WebGL,CSS",
              null),
          fixed(
              4,
              "Principal Firmware Engineer",
              "Orbit Orchard",
              "Austin",
              194_000,
              "Rust,Embedded",
              "0.6% equity"),
          fixed(5, "Senior Technical Writer", "Quillwork", "Edinburgh", 96_500, "Docs,APIs", null),
          fixed(
              6,
              "Staff Reliability Engineer",
              "Brinewell Energy",
              "Oslo",
              168_000,
              "Kubernetes,Go,Terraform",
              null),
          fixed(
              7,
              "Founding Mobile Developer",
              "Hearthloop",
              "São Paulo",
              115_000,
              "Swift,Kotlin",
              "1.5% equity"),
          fixed(
              8,
              "Associate Product Manager",
              "Fernway Freight",
              "Rotterdam",
              88_000,
              "Logistics,SQL",
              null),
          fixed(
              9,
              "Lead Security Analyst",
              "Cobalt Heron",
              "Singapore",
              157_000,
              "Audits,Linux,Python",
              null),
          fixed(
              10,
              "Senior Robotics Engineer",
              "Dewpoint Farms",
              "Zürich",
              181_000,
              "C++,Vision",
              null),
          fixed(
              11,
              "Junior Support Specialist",
              "Velvet Anvil",
              "Wellington",
              64_500,
              "Helpdesk",
              null));

  static final int FIXED_ROWS = 12;

  private static final List<String> SKILLS =
      FIXED.stream().flatMap(job -> job.tags().stream()).distinct().toList();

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
            dice.pick("Junior", "Associate", "Senior", "Staff", "Lead", "Principal"),
            dice.pick(
                "Search",
                "Billing",
                "Database",
                "Network",
                "Compiler",
                "Audio",
                "Climate",
                "Battery",
                "Identity",
                "Storage",
                "Graphics",
                "Quality"),
            dice.pick("Engineer", "Developer", "Analyst", "Architect", "Researcher", "Consultant"));
    String company =
        dice.pick(
                "Amber", "Birch", "Cinder", "Drift", "Ember", "Gale", "Juniper", "Kelp", "Nettle",
                "Rook", "Sorrel", "Wick")
            + dice.pick("moth", "spindle", "barrow", "quay", "thimble", "lark")
            + dice.pick("", " Works", " Systems", " Studio", " Instruments");
    String location =
        dice.pick(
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

  private static Job fixed(
      int place,
      String title,
      String company,
      String location,
      int salary,
      String tags,
      @Nullable String equity) {
    return new Job(
        FIRST_ID - place,
        title,
        company,
        location,
        salary,
        postedAt(place),
        List.of(tags.split(",", -1)),
        equity);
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
