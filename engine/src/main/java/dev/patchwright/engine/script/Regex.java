package dev.patchwright.engine.script;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.base.Suppliers;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A regular expression in the syntax that Java and JavaScript share. */
public final class Regex {
  private static final Pattern SPECIAL = Pattern.compile("[\\\\^$.*+?()\\[\\]{}|/]");

  /** Induction proposes the same patterns over and over. */
  private static final LoadingCache<String, Pattern> COMPILED =
      Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build(Pattern::compile);

  private final String source;
  private final Supplier<Pattern> pattern;

  /** Slashes in the source must be escaped, as {@link #quote} does. */
  public Regex(String source) {
    this.source = source;
    this.pattern = Suppliers.memoize(() -> COMPILED.get(source));
  }

  public static String quote(String text) {
    return SPECIAL.matcher(text).replaceAll("\\\\$0").replace("\n", "\\n");
  }

  public Matcher matcher(String text) {
    return pattern.get().matcher(text);
  }

  public String source() {
    return source;
  }

  public String js() {
    return "/" + source + "/" + (source.contains("\\p{") || source.contains("\\P{") ? "u" : "");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Regex regex && source.equals(regex.source);
  }

  @Override
  public int hashCode() {
    return source.hashCode();
  }

  @Override
  public String toString() {
    return js();
  }
}
