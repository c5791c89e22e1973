package dev.patchwright.core.fetch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.browse.Browsing;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to ask a site for.
 *
 * <p>A header, cookie, form value or proxy may name a secret as <code>${NAME}</code>. The request
 * holds only the name, so it is safe to store and to put in a workflow's history.
 *
 * @param proxy such as <code>http://user:${PROXY_PASSWORD}@proxy.example:3128</code>
 * @param charset of the pages, whatever the site says of it
 * @param validators from an earlier fetch, to be told when the page has not changed since
 * @param browsing set where a browser is to fetch the page
 */
public record Request(
    String url,
    Method method,
    Map<String, String> headers,
    Map<String, String> cookies,
    Map<String, String> form,
    @Nullable String proxy,
    @Nullable String charset,
    @Nullable Validators validators,
    @Nullable Browsing browsing) {

  /**
   * Often pasted from a browser, but they describe the transfer, which is the client's business.
   */
  private static final Set<String> IGNORED =
      Set.of(
          "accept-encoding",
          "connection",
          "content-length",
          "host",
          "if-modified-since",
          "if-none-match",
          "range",
          "transfer-encoding");

  public enum Method {
    GET,
    POST
  }

  public Request {
    requireNonNull(url, "url");
    headers = inOrder(headers);
    cookies = inOrder(cookies);
    form = inOrder(form);
    method = requireNonNullElse(method, form.isEmpty() ? Method.GET : Method.POST);
    if (method == Method.GET && !form.isEmpty()) {
      throw Refusal.badInput("A GET has no form. Use POST, or put the values in the URL's query.");
    }
    if (method == Method.POST && browsing != null) {
      throw Refusal.badInput(
          "A browser starts with a GET. Send the form with fill and click steps.");
    }
  }

  public static Request get(String url) {
    return new Request(url, Method.GET, Map.of(), Map.of(), Map.of(), null, null, null, null);
  }

  public static Request post(String url, Map<String, String> form) {
    return new Request(url, Method.POST, Map.of(), Map.of(), form, null, null, null, null);
  }

  /**
   * A GET of a link that this request's page holds. Headers and cookies stay with their origin, and
   * a browser renders it with no steps.
   */
  public Request follow(String link) {
    Request bare =
        get(link)
            .withProxy(proxy)
            .withCharset(charset)
            .withBrowsing(browsing == null ? null : Browsing.of(List.of()));
    return Origins.same(link, url) ? bare.withHeaders(headers).withCookies(cookies) : bare;
  }

  public Request withHeaders(Map<String, String> headers) {
    return new Request(url, method, headers, cookies, form, proxy, charset, validators, browsing);
  }

  public Request withCookies(Map<String, String> cookies) {
    return new Request(url, method, headers, cookies, form, proxy, charset, validators, browsing);
  }

  public Request withProxy(@Nullable String proxy) {
    return new Request(url, method, headers, cookies, form, proxy, charset, validators, browsing);
  }

  public Request withCharset(@Nullable String charset) {
    return new Request(url, method, headers, cookies, form, proxy, charset, validators, browsing);
  }

  public Request withValidators(@Nullable Validators validators) {
    return new Request(url, method, headers, cookies, form, proxy, charset, validators, browsing);
  }

  public Request withBrowsing(@Nullable Browsing browsing) {
    return new Request(url, method, headers, cookies, form, proxy, charset, validators, browsing);
  }

  /** The headers, without those that the client decides. */
  public Map<String, String> sentHeaders() {
    return Maps.filterKeys(headers, name -> !IGNORED.contains(name.toLowerCase(Locale.ROOT)));
  }

  /**
   * The named charset, unless the site has since moved to UTF-8, which no older text passes for.
   */
  public @Nullable String charsetOf(Blob body) {
    boolean moved =
        charset != null
            && Utf8.isWellFormed(body.toByteArray())
            && !CharMatcher.ascii().matchesAllOf(body.utf8());
    return moved ? "UTF-8" : charset;
  }

  /** Whether asking twice in one check can do no harm. */
  public boolean mayRunAgain() {
    return browsing == null || browsing.mayRunAgain();
  }

  /** Whether the page that comes back may be one that only its owner should see. */
  public boolean carriesCredentials() {
    return !cookies.isEmpty()
        || (browsing != null && browsing.namesSecrets())
        || url.matches("[^/]*//[^/?#]*@.*")
        || headers.keySet().stream()
            .anyMatch(name -> name.matches("(?i).*(cookie|auth|token|key).*"))
        || Stream.concat(
                Stream.of(url, requireNonNullElse(proxy, "")),
                Stream.concat(headers.values().stream(), form.values().stream()))
            .anyMatch(value -> value.contains("${"));
  }

  private static Map<String, String> inOrder(@Nullable Map<String, String> values) {
    return values == null ? Map.of() : ImmutableMap.copyOf(values);
  }
}
