package dev.patchwright.engine.drift;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A list of lamps, of which each test changes the markup or the content. */
final class Shop {
  static final String CARD =
      """
      <li class="lamp"><img src="/photos/{id}.jpg"><h3 class="name"><a href="/lamp/{id}">{name}</a></h3>
      <span class="maker">{maker}</span> <span class="price">${price}</span> <span class="added">{mm}/{dd}/2026</span></li>
      """;

  static final String PARSER =
      """
      function parse($, page) {
        return $('.lamp').toArray().map((element) => {
          const row = $(element);
          const [month, day, year] = row.find('.added').text().split('/');
          return {
            name: row.find('.name').text().trim(),
            maker: row.find('.maker').text().trim(),
            price: parseFloat(row.find('.price').text().replace(/[^\\d.]/g, '')),
            added: year ? `${year}-${month}-${day}` : null,
            link: new URL(row.find('a').attr('href'), page.url).href,
            photo: new URL(row.find('img').attr('src'), page.url).href,
          };
        });
      }
      """;

  private static final List<String> STYLES =
      List.of("Brass", "Opal", "Walnut", "Smoked Glass", "Paper", "Enamel", "Marble");
  private static final List<String> KINDS =
      List.of(
          "Desk Lamp",
          "Pendant",
          "Floor Light",
          "Sconce",
          "Lantern",
          "Chandelier",
          "Spotlight",
          "Torch",
          "Uplighter",
          "Night Light",
          "Globe");
  private static final List<String> MAKERS =
      List.of("Halden Works", "Mirren & Sons", "Osprey Studio", "Tollgate");

  private Shop() {}

  static String row(String template, int id) {
    int price = 1200 + id * 370 % 7000;
    return template
        .replace("{id}", String.valueOf(500 + id))
        .replace("{name}", STYLES.get(id % 7) + " " + KINDS.get(id % 11))
        .replace("{maker}", MAKERS.get(id % 4))
        .replace("{price}", String.format(Locale.US, "%,d", price))
        .replace("{preis}", String.format(Locale.GERMANY, "%,d", price))
        .replace("{dearer}", String.format(Locale.US, "%,d", price + 900))
        .replace("{mm}", "%02d".formatted(1 + id % 12))
        .replace("{dd}", "%02d".formatted(1 + id * 5 % 28));
  }

  static String rows(int from, int to, IntFunction<String> template) {
    return IntStream.range(from, to).mapToObj(id -> row(template.apply(id), id)).collect(joining());
  }

  static String list(int from, int to, IntFunction<String> template) {
    return page("<h1>Our lamps</h1><ul class=lamps>" + rows(from, to, template) + "</ul>");
  }

  static String list(int from, int to) {
    return list(from, to, _ -> CARD);
  }

  static String page(String main) {
    return """
    <!doctype html><html><head><title>Lamp shop</title><script src="/site.js"></script></head><body>
    <nav><a href="/">Home</a> <a href="/about">About us</a> <a href="/basket">Basket</a></nav>
    <main>%s</main><footer>Open since 1998</footer></body></html>
    """
        .formatted(main);
  }
}
