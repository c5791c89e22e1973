package dev.patchwright.engine.induce.convert;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.dom.Url;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An address made absolute. That costs less than nothing, since the next link may be relative. */
public enum Link implements Conversion {
  /** As a browser would ask for it. */
  RESOLVED(
      -0.1,
      """
      function link(href, page) {
        return href ? new URL(href, page.url).href : '';
      }
      """),

  /** With its spaces, accents and backslashes left as the page has them. */
  AS_WRITTEN(
      -0.05,
      """
      /** Makes an address absolute, and leaves its spaces and accents as the page has them. */
      function link(href, page) {
        if (!href || /^\\w+:/.test(href)) return href;
        if (href.startsWith('//')) return new URL(page.url).protocol + href;
        const [start] = href.match(/^[?#].*|^[./]*\\/|^/);
        return new URL(start || './', page.url).href + href.slice(start.length);
      }
      """);

  private static final Pattern SCHEME = Pattern.compile("\\w+:");
  private static final Pattern START = Pattern.compile("[?#].*|[./]*/");

  private static final LoadingCache<String, Optional<Url>> BASES =
      Caffeine.newBuilder().maximumSize(64).executor(Runnable::run).build(Url::parse);

  private final double cost;
  private final String helper;

  Link(double cost, String helper) {
    this.cost = cost;
    this.helper = helper;
  }

  /** The way in which a parser resolves its links, where its source shows that. */
  public static Optional<Link> usedBy(Parser parser) {
    if (parser.source().contains("href.slice(start.length)")) {
      return Optional.of(AS_WRITTEN);
    }
    // A parser that we wrote escapes its links only because no example said otherwise.
    return parser.source().contains("new URL(")
            && !parser.source().contains(RESOLVED.helper.strip())
        ? Optional.of(RESOLVED)
        : Optional.empty();
  }

  @Override
  public String apply(String href, Page page) {
    if (this == RESOLVED) {
      return resolve(href, page.url());
    }
    if (SCHEME.matcher(href).lookingAt()) {
      return href;
    }
    if (href.startsWith("//")) {
      return page.url().substring(0, page.url().indexOf(':') + 1) + href;
    }
    Matcher start = START.matcher(href);
    int length = start.lookingAt() ? start.end() : 0;
    return resolve(length == 0 ? "./" : href.substring(0, length), page.url())
        + href.substring(length);
  }

  static String resolve(String href, String address) {
    return BASES.get(address).flatMap(base -> base.resolve(href)).map(Url::href).orElse("");
  }

  @Override
  public String js(String href, Script script) {
    return script.call(Helper.of("link", helper), href, "page");
  }

  @Override
  public double cost() {
    return cost;
  }
}
