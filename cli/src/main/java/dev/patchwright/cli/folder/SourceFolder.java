package dev.patchwright.cli.folder;

import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import dev.patchwright.cli.files.InputFiles;
import dev.patchwright.cli.folder.SourceFile.Script;
import dev.patchwright.core.Counts;
import dev.patchwright.core.Flags;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.Spans;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.source.Cadence;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Declaration;
import dev.patchwright.core.source.ModelUse;
import dev.patchwright.core.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a folder of sources. Each is named after its YAML file. */
final class SourceFolder {

  private final Mistakes mistakes = new Mistakes();
  private final Map<String, Path> filesByName = new HashMap<>();

  private SourceFolder() {}

  /** Refuses the whole folder, with every mistake, where there is any. */
  static List<SourceFile> read(Path folder) {
    SourceFolder reader = new SourceFolder();
    List<SourceFile> sources =
        yamlFiles(folder).stream().flatMap(file -> reader.readFile(file).stream()).toList();
    reader.mistakes.refuseIfAny();
    if (sources.isEmpty()) {
      throw Refusal.badInput(
          "%s holds no .yaml file. Give each source one, beside its parser.".formatted(folder));
    }
    return sources;
  }

  /** Hidden files and folders belong to git, editors and CI. */
  private static List<Path> yamlFiles(Path folder) {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file ->
              Streams.stream(folder.relativize(file))
                  .noneMatch(part -> part.toString().startsWith(".")))
          .filter(file -> MoreFiles.getFileExtension(file).matches("(?i)ya?ml"))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw Refusal.badInput(
          "The folder %s can't be read (%s). Check the path.".formatted(folder, e));
    }
  }

  private Optional<SourceFile> readFile(Path file) {
    String name = MoreFiles.getNameWithoutExtension(file);
    try {
      Path twin = filesByName.put(Source.checkName(name), file);
      if (twin != null) {
        throw Refusal.badInput(
            "%s has the same name, and a source is named after its file. Rename one."
                .formatted(twin));
      }
      return Section.parse(file, InputFiles.settings(file), mistakes)
          .flatMap(root -> source(name, file, root));
    } catch (Refusal refusal) {
      mistakes.add(file, 1, String.valueOf(refusal.getMessage()));
      return Optional.empty();
    }
  }

  private Optional<SourceFile> source(String name, Path file, Section root) {
    int mistakesBefore = mistakes.count();
    Function<String, Script> script = path -> script(file, path);
    Optional<Request> request = RequestSettings.read(root);
    Optional<Script> parser = root.value("parser", script);
    if (!root.has("parser")) {
      parser = root.whole(() -> script(file, name + ".js"));
    }
    Optional<Section> details = root.section("details");
    Optional<Script> detailParser = details.flatMap(it -> it.required("parser", "job.js", script));
    Declaration declared =
        new Declaration(
            request.orElse(Request.get("")),
            root.value("every", Cadence::parse).orElse(null),
            new Crawl(
                root.section("pages").flatMap(SourceFolder::paging).orElse(null),
                details.flatMap(SourceFolder::details).orElse(null)),
            root.value("key", Key::parse).orElse(null),
            root.value("patchers", Patcher::parseAll).orElse(Patcher.CHEAPEST_FIRST),
            root.value("models", ModelUse::parse).orElse(ModelUse.AUTO),
            root.value("empty_clears", Flags::parse).orElse(false),
            root.value("paused", Flags::parse).orElse(null));
    root.refuseOthers();
    return parser
        .filter(_ -> mistakes.count() == mistakesBefore)
        .map(it -> new SourceFile(name, file, declared, it, detailParser.orElse(null)));
  }

  private static Script script(Path yaml, String path) {
    Path file = yaml.resolveSibling(path.replace('\\', '/'));
    return new Script(file, InputFiles.parser(file));
  }

  private static Optional<Crawl.Paging> paging(Section pages) {
    Optional<String> next = pages.required("next", "a[rel=next]", text -> text);
    int limit =
        pages
            .value("limit", text -> Counts.parse("\"limit\"", text, Crawl.Paging.HIGHEST_LIMIT))
            .orElse(Crawl.Paging.USUAL_LIMIT);
    pages.refuseOthers();
    return next.map(selector -> new Crawl.Paging(selector, limit));
  }

  private static Optional<Crawl.Details> details(Section details) {
    Optional<String> link = details.required("link", "url", text -> text);
    Duration refresh = details.value("refresh", Spans::parse).orElse(Crawl.Details.USUAL_REFRESH);
    details.refuseOthers();
    return link.map(field -> new Crawl.Details(field, refresh));
  }
}
