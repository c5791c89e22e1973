package dev.patchwright.cli.web;

import static dev.patchwright.cli.rig.Api.file;
import static java.util.stream.Collectors.joining;

import dev.patchwright.cli.rig.Api;
import dev.patchwright.core.Ids;
import java.util.List;
import org.jsoup.nodes.Entities;

/** A short list of tools and their makers, as a source whose pages are pushed. */
final class Tools {
  static final String PARSER =
      """
      function parse($) {
        return $('.item').toArray().map((item) => ({
          name: $(item).find('.name').text(),
          maker: $(item).find('.maker').text(),
        }));
      }
      """;
  static final List<String> NAMES =
      List.of("Block plane", "Coping saw", "Marking gauge", "Spokeshave", "Firmer chisel");

  private Tools() {}

  /** Returns the source's name. */
  static String add(Api api, List<String> names) {
    String source = "tools-" + Ids.next();
    api.add(source, PARSER, page(names), "key", "name").expect(201);
    return source;
  }

  /** Returns the repair's id, once it has stopped working. */
  static String breakWith(Api api, String source, String html) {
    return api.settled(
            api.post("/api/sources/" + source + "/checks", "page", file(html)).text("repair"))
        .text("id");
  }

  static String page(List<String> names) {
    return names.stream()
        .map(name ->
            "<li class=item><h2 class=name>%s</h2><p class=maker>%s</p></li>"
                .formatted(Entities.escape(name), maker(name)))
        .collect(joining("", "<h1>Tools</h1><ul>", "</ul>"));
  }

  /** The page with one class renamed. */
  static String redesigned(List<String> names) {
    return page(names).replace("maker", "brand");
  }

  static String maker(String tool) {
    return "Works " + Integer.toString(Math.floorMod(tool.hashCode(), 99_999), 36);
  }
}
