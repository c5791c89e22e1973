package dev.patchwright.cli.model;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A list of twelve, before and after a redesign, and parsers for it. */
final class Shop {
  static final String URL = "https://shop.example/";
  static final List<String> NAMES =
      List.of(
          "Amber kettle",
          "Birch stool",
          "Copper ladle",
          "Denim apron",
          "Enamel mug",
          "Felt slippers",
          "Granite mortar",
          "Hemp twine",
          "Iron skillet",
          "Jute basket",
          "Kapok pillow",
          "Linen towel");
  static final String BEFORE = page("product", "name", NAMES);
  static final String AFTER = page("card", "label", NAMES);
  static final String LIVE = parser(".product", ".name");
  static final String RIGHT = parser(".card", ".label");

  private Shop() {}

  static String parser(String row, String name) {
    return """
    function parse($, page) {
      return $('%s').toArray().map((row) => ({
        name: $(row).find('%s').text(),
        price: Number($(row).find('.price').text().slice(1)),
        link: new URL($(row).find('a').attr('href'), page.url).href,
      }));
    }
    """
        .formatted(row, name);
  }

  static String page(String row, String label, List<String> names) {
    return names.stream()
        .map(name ->
            "<li class=%s><h2 class=%s>%s</h2> <i>In stock</i> <b class=price>$%d</b> <a href=%s>More</a></li>"
                .formatted(row, label, name, price(name), path(name)))
        .collect(
            joining("\n", "<title>Shop</title><h1>Everything for the house</h1><ul>", "</ul>"));
  }

  static int price(String name) {
    return 1000 + Math.floorMod(name.hashCode(), 9000);
  }

  static String path(String name) {
    return "/item/" + Math.floorMod(name.hashCode(), 1_000_000);
  }
}
