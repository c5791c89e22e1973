package dev.patchwright.cli.client;

import dev.patchwright.cli.files.CharsetOption;
import dev.patchwright.cli.files.InputFiles;
import dev.patchwright.cli.files.KeyOption;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Source;
import dev.patchwright.ui.api.SourcesApi;
import dev.patchwright.ui.api.WorkbenchApi;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "add",
    header = "Add a source, from its parser or from a few example rows.",
    footer =
        "%nExample:%n  patchwright add jobs --url https://example.com/jobs --examples rows.csv --every 15m")
public final class AddCommand extends ClientCommand {
  @Parameters(paramLabel = "SOURCE", description = "A name for it.")
  private String name = "";

  @Option(names = "--url", required = true, paramLabel = "URL", description = "The page's address.")
  private String url = "";

  @ArgGroup(multiplicity = "1")
  private Reader reader = new Reader();

  @Option(names = "--many", description = "The one example is a row of a list.")
  private boolean many;

  @Option(
      names = "--page",
      paramLabel = "FILE",
      description = "The page, saved. With it nothing is fetched.")
  private @Nullable Path page;

  @Mixin private CharsetOption encoding = new CharsetOption();

  @Mixin private KeyOption key = new KeyOption();

  @Option(
      names = "--every",
      paramLabel = "SPAN",
      description = "How often to check it, such as 15m. Default: only when asked.")
  private @Nullable String every;

  static final class Reader {
    @Option(names = "--parser", required = true, paramLabel = "FILE", description = "Its parser.")
    private Path parser = Path.of("");

    @Option(
        names = "--examples",
        required = true,
        paramLabel = "FILE",
        description = "Rows of the page, to learn a parser from.")
    private @Nullable Path examples;
  }

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    Form form =
        new Form()
            .text("name", Source.checkName(name))
            .text("url", url)
            .text("charset", encoding.charset())
            .text("key", key.typed())
            .text("every", every);
    Blob saved = page == null ? null : InputFiles.page(page);
    Parser parser =
        reader.examples == null
            ? InputFiles.parser(reader.parser)
            : learn(api, reader.examples, saved);
    SourcesApi.AddReply added =
        api.post(
            Route.to("sources"),
            form.file("page", saved).file("parser", parser.blob()),
            SourcesApi.AddReply.class);
    return report(
        added,
        () ->
            terminal.line(
                "Added %s with %d records, keyed by %s. `patchwright records %1$s` prints them."
                    .formatted(
                        added.name(),
                        added.records().size(),
                        String.join(", ", added.key().fields()))));
  }

  private Parser learn(ApiClient api, Path examples, @Nullable Blob saved) {
    Form form =
        new Form()
            .text("url", url)
            .text("charset", encoding.charset())
            .text("many", String.valueOf(many))
            .file("page", saved)
            .file("examples", InputFiles.exampleBytes(examples));
    return api.post(Route.to("learn"), form, WorkbenchApi.LearnReply.class).parser();
  }
}
