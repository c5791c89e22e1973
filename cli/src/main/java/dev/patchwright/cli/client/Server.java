package dev.patchwright.cli.client;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import dev.patchwright.cli.serve.AddressFile;
import dev.patchwright.cli.serve.DataOption;
import dev.patchwright.cli.serve.TokenFile;
import dev.patchwright.core.Refusal;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which running server a command talks to, and as whom. */
public final class Server {
  private static final String VARIABLE = "PATCHWRIGHT_URL";

  @Option(
      names = "--server",
      paramLabel = "URL",
      order = 100,
      description =
          "The server's address. Default: PATCHWRIGHT_URL, or else the `up` that runs on the data folder.")
  private @Nullable String server;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      order = 101,
      description =
          "The server's data folder, which gives its address and token. Default: .patchwright")
  private @Nullable Path data;

  public ApiClient connect() {
    return connect(System.getenv());
  }

  /** An option counts for more than a variable, so --data wins over PATCHWRIGHT_URL. */
  ApiClient connect(Map<String, String> environment) {
    Path folder = requireNonNullElse(data, DataOption.USUAL);
    String named =
        server != null || data != null
            ? server
            : Strings.emptyToNull(environment.getOrDefault(VARIABLE, "").strip());
    Optional<String> local = AddressFile.read(folder);
    HttpUrl address = parse(named != null ? named : local.orElseThrow(() -> noneRuns(folder)));
    String token = environment.getOrDefault(TokenFile.VARIABLE, "").strip();
    // A folder's token goes to no other server unasked.
    if (token.isEmpty()
        && (data != null
            || local.map(Server::parse).filter(own -> same(own, address)).isPresent())) {
      token = TokenFile.read(folder).orElse("");
    }
    if (token.isEmpty() || !CharMatcher.inRange(' ', '~').matchesAllOf(token)) {
      throw Refusal.badInput(
          "There is no usable token for %s. Set %s to an operator's, or name the server's folder with --data."
              .formatted(address, TokenFile.VARIABLE));
    }
    return new ApiClient(address, token);
  }

  private static boolean same(HttpUrl own, HttpUrl named) {
    return own.equals(
        named.host().equals("localhost") ? named.newBuilder().host("127.0.0.1").build() : named);
  }

  private static HttpUrl parse(String address) {
    HttpUrl url = HttpUrl.parse(address);
    if (url == null) {
      throw Refusal.badInput(
          "\"%s\" is not a server's address. Write it like http://127.0.0.1:8080."
              .formatted(address));
    }
    return url;
  }

  private static Refusal noneRuns(Path folder) {
    return Refusal.unavailable(
        "No Patchwright runs on %s. Start one with `patchwright up`, or name another with --data DIR or --server URL."
            .formatted(folder.toAbsolutePath()));
  }
}
