package dev.patchwright.fauxpost;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.openpdf.text.Document;
import org.openpdf.text.Paragraph;
import org.openpdf.text.pdf.PdfWriter;

/**
 * A records portal in the manner of 2006, with the habits that make such sites hard to automate.
 */
final class Portal {
  record Option(String name, boolean selected) {}

  record Search(List<Option> locations, String keyword, boolean submitted) {}

  record Results(List<Job> jobs, int total, String keyword, String location) {}

  private final AtomicInteger postbacks = new AtomicInteger();
  private final AtomicInteger exports = new AtomicInteger();

  int postbacks() {
    return postbacks.get();
  }

  int exports() {
    return exports.get();
  }

  Reply answer(Request request, Edition edition) {
    if (request.post()) {
      postbacks.incrementAndGet();
    }
    return switch (request.path()) {
      case "/portal" -> Reply.html(Templates.render("portal-home", List.of()));
      case "/portal/search" ->
          Reply.html(Templates.render("portal-search", search(request, edition)));
      case "/portal/count" ->
          Reply.text(200, "text/plain", results(request, edition).total() + " on file");
      case "/portal/results" ->
          Reply.html(Templates.render("portal-results", results(request, edition)));
      case "/portal/export" ->
          Reply.pdf("postings.pdf", export(results(request, edition), edition.seed()));
      default -> Reply.notFound();
    };
  }

  private static Search search(Request request, Edition edition) {
    List<Option> locations =
        edition.jobs().stream()
            .map(Job::location)
            .distinct()
            .sorted()
            .map(name -> new Option(name, name.equals(request.field("location"))))
            .toList();
    return new Search(locations, request.field("keyword"), request.post());
  }

  private static Results results(Request request, Edition edition) {
    String keyword = request.field("keyword").strip();
    String location = request.field("location");
    List<Job> jobs =
        edition.jobs().stream()
            .filter(job ->
                job.title().toLowerCase(Locale.ROOT).contains(keyword.toLowerCase(Locale.ROOT)))
            .filter(job -> location.isEmpty() || job.location().equals(location))
            .toList();
    return new Results(jobs, jobs.size(), keyword, location);
  }

  /** A failure has the status, type and name of a PDF: only its bytes give it away. */
  private byte[] export(Results results, long seed) {
    int number = exports.incrementAndGet();
    // Every third export works, so that three tries are always enough.
    boolean fails = number % 3 != 0 && new Dice(seed, "export " + number + " of ").flip();
    return fails ? Templates.render("portal-error", List.of()).getBytes(UTF_8) : pdf(results);
  }

  private static byte[] pdf(Results results) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Document document = new Document()) {
      PdfWriter.getInstance(document, bytes);
      document.open();
      document.add(new Paragraph("Fauxpost postings on file: " + results.total()));
      for (Job job : results.jobs()) {
        document.add(
            new Paragraph(
                String.join(", ", job.title(), job.company(), job.location(), job.pay())));
      }
    }
    return bytes.toByteArray();
  }
}
