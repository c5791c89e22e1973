package dev.patchwright.browser.run;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.Proxy;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.patchwright.browser.net.GuardProxy;
import dev.patchwright.core.fetch.Origins;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.fetch.Secrets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a source's request has the browser send: its user agent, cookies and headers. */
record Identity(Request request, Secrets secrets) {
  BrowserContext context(Browser browser, GuardProxy proxy, String usualUserAgent) {
    BrowserContext context =
        browser.newContext(
            new Browser.NewContextOptions()
                // Chromium would go straight to loopback and link-local addresses.
                .setProxy(new Proxy(proxy.address()).setBypass("<-loopback>"))
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK)
                .setUserAgent(
                    header("User-Agent")
                        .filter(value -> !Secrets.areNamedIn(value))
                        .orElse(usualUserAgent)));
    context.addCookies(cookies());
    return context;
  }

  /** Without Cookie, which Chromium writes itself, from its jar. */
  Map<String, String> headers() {
    return Map.copyOf(
        Maps.transformValues(
            Maps.filterKeys(request.sentHeaders(), name -> !name.equalsIgnoreCase("Cookie")),
            secrets::resolve));
  }

  private List<Cookie> cookies() {
    Map<String, String> cookies =
        new LinkedHashMap<>(Maps.transformValues(request.cookies(), secrets::resolve));
    String header = secrets.resolve(header("Cookie").orElse(""));
    for (String pair : Splitter.on(';').trimResults().omitEmptyStrings().split(header)) {
      cookies.put(pair.replaceFirst("=.*", ""), pair.replaceFirst("[^=]*=?", ""));
    }
    String root = Origins.of(request.url()) + "/";
    return cookies.entrySet().stream()
        .map(it -> new Cookie(it.getKey(), it.getValue()).setUrl(root))
        .toList();
  }

  private Optional<String> header(String name) {
    return Maps.filterKeys(request.headers(), name::equalsIgnoreCase).values().stream().findFirst();
  }
}
