package dev.patchwright.browser.run;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.gson.JsonElement;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Playwright;
import dev.patchwright.browser.net.GuardProxy;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.fetch.Origins;
import dev.patchwright.core.fetch.ProxyServer;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.fetch.Secrets;
import dev.patchwright.workflows.browse.BrowserActivities;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Gives each run a Chromium and a proxy of its own, so that no source sees another's cookies, and a
 * stuck one can be killed alone.
 *
 * @param environment holds the secrets that steps name
 * @param grace how long a browser may overrun a step's timeout before it is killed
 */
public record Outings(
    Chromium chromium,
    Blobs blobs,
    Map<String, String> environment,
    AddressGuard.Resolver resolver,
    Duration grace) {
  private static final Duration CLOSING_TIMEOUT = Duration.ofSeconds(10);

  /** Throws a {@link Refusal} where a secret is missing, before the site hears anything. */
  public BrowserActivities.Browsed make(
      Playwright driver, BrowserActivities.Errand errand, Overseer overseer) {
    Request request = errand.request();
    Secrets secrets = new Secrets(environment);
    var _ =
        secrets.resolve(
            Json.write(
                List.of(requireNonNull(request.browsing()), request.headers(), request.cookies())));
    StepLog log = new StepLog(secrets);
    Deadline deadline = new Deadline();
    try (Closer parts = Closer.create()) {
      Path folder = Files.createTempDirectory("patchwright-downloads");
      parts.register(
          () -> MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE));
      GuardProxy proxy = proxy(errand, secrets, log);
      parts.register(proxy::close);
      Browser browser = chromium.launch(driver, folder);
      parts.register(browser::close);
      CDPSession protocol = browser.newBrowserCDPSession();
      Watchdog watchdog = new Watchdog(process(protocol), deadline, grace);
      parts.register(() -> close(browser, deadline, watchdog));

      Identity identity = new Identity(request, secrets);
      BrowserContext context = identity.context(browser, proxy, errand.clearance().userAgent());
      Stage stage = new Stage(context, proxy, log, deadline, new Typing(secrets, request.url()));
      new Gate(
              protocol,
              request.url(),
              identity.headers(),
              url -> deadline.excluding(() -> overseer.clear(withoutSecrets(url, secrets))),
              stage::report)
          .open();
      return tour(errand, stage, folder, overseer).make(secrets, watchdog);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A form may put a secret into an address, and the address goes into a workflow's history. */
  private static String withoutSecrets(String url, Secrets secrets) {
    String origin = Origins.of(url);
    return origin + secrets.redact(url.substring(origin.length())).replace("${", "$%7B");
  }

  private Tour tour(BrowserActivities.Errand errand, Stage stage, Path folder, Overseer overseer) {
    Clicks clicks = new Clicks(stage);
    Downloads downloads = new Downloads(stage, clicks, folder, blobs);
    downloads.watch(stage.page());
    stage.page().context().onPage(downloads::watch);
    String overlay = requireNonNull(errand.request().browsing()).overlay();
    return new Tour(
        errand,
        stage,
        downloads,
        new Performer(stage, clicks, downloads, overlay),
        overseer,
        blobs);
  }

  private GuardProxy proxy(BrowserActivities.Errand errand, Secrets secrets, StepLog log)
      throws IOException {
    String upstream = errand.request().proxy();
    return new GuardProxy(
        AddressGuard.allowing(errand.clearance().allowedHosts()).resolvingWith(resolver),
        upstream == null ? null : ProxyServer.of(upstream, secrets),
        refusal -> log.note("A request was refused. " + refusal));
  }

  private static ProcessHandle process(CDPSession protocol) {
    return protocol
        .send("SystemInfo.getProcessInfo")
        .getAsJsonArray("processInfo")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .filter(info -> info.get("type").getAsString().equals("browser"))
        .flatMap(info -> ProcessHandle.of(info.get("id").getAsLong()).stream())
        .findFirst()
        .orElseThrow();
  }

  private static void close(Browser browser, Deadline deadline, Watchdog watchdog) {
    try (watchdog) {
      deadline.restart(CLOSING_TIMEOUT);
      browser.close();
    }
  }
}
