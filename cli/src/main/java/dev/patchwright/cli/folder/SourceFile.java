package dev.patchwright.cli.folder;

import dev.patchwright.cli.client.ApiClient;
import dev.patchwright.cli.client.Form;
import dev.patchwright.cli.client.Route;
import dev.patchwright.core.Json;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Declaration;
import dev.patchwright.ui.desk.Plan;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One source as a folder holds it: a YAML file, and the parsers that it names. */
record SourceFile(
    String name, Path file, Declaration declared, Script parser, @Nullable Script detailParser) {
  record Script(Path file, Parser parser) {}

  /** In the order of {@code Plan.parsers}. */
  List<Script> scripts() {
    return Stream.of(parser, detailParser).filter(Objects::nonNull).toList();
  }

  Plan send(ApiClient api, String verb, boolean replace) {
    Form form =
        new Form()
            .text("declaration", Json.write(declared))
            .text("replace", String.valueOf(replace))
            .file("parser", parser.parser().blob())
            .file("details", detailParser == null ? null : detailParser.parser().blob());
    return api.post(Route.to("sources", name, verb), form, Plan.class);
  }
}
