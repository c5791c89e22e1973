package dev.patchwright.fauxpost;

import java.net.URI;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A role as the site knows it. The templates read these accessors by name. */
record Job(
    int id,
    String title,
    String company,
    String location,
    int salary,
    LocalDate posted,
    List<String> tags,
    @Nullable String equity) {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("MMM d, uuuu", Locale.US);
  private static final List<String> TEAMS =
      List.of("Core team", "Growth team", "New ventures", "Field operations", "Customer tools");
  private static final List<String> PERKS =
      List.of(
          "Thirty days of paid leave",
          "A yearly budget for learning",
          "No meetings on Fridays",
          "Six months of parental leave",
          "A desk and chair of your choice",
          "A sabbatical after four years",
          "Help with moving house");

  String path() {
    return "/jobs/" + id;
  }

  /** The title's first word. */
  String level() {
    return title.substring(0, title.indexOf(' '));
  }

  /** The title after its first word. */
  String craft() {
    return title.substring(title.indexOf(' ') + 1);
  }

  String pay() {
    return String.format(Locale.US, "$%,d", salary);
  }

  String day() {
    return DAY.format(posted);
  }

  String hours() {
    return id % 5 == 0 ? "Four-day week" : "Full-time";
  }

  String team() {
    return TEAMS.get(id % TEAMS.size());
  }

  String skills() {
    return String.join("; ", tags);
  }

  String initial() {
    return company.substring(0, 1);
  }

  int hue() {
    return id * 137 % 360;
  }

  String summary() {
    return "Join a group of %d that ships every week. You will lead our work with %s, from the first sketch to the people who rely on it."
        .formatted(4 + id % 13, String.join(" and ", tags));
  }

  List<String> perks() {
    return IntStream.range(0, 3).mapToObj(i -> PERKS.get((id + 2 * i) % PERKS.size())).toList();
  }

  Job edited(String newTitle, int newSalary) {
    return new Job(id, newTitle, company, location, newSalary, posted, tags, equity);
  }

  Listing listing(String pageUrl) {
    String link = URI.create(pageUrl).resolve(path()).toString();
    return new Listing(title, company, location, salary, posted.toString(), link, tags, equity);
  }

  Details details() {
    return new Details(
        title, company, location, salary, posted.toString(), tags, summary(), perks());
  }
}
