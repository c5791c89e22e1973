package dev.patchwright.bench;

import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** What a run can measure, in the order in which it does. */
enum Part {
  START,
  REPAIRS,
  SCHEDULE,
  CHECKS,
  ACTIONS,
  OUTSIDE,
  CRAWL,
  APPLY,

  BACKUP,
  PAGES,
  BROWSER,
  WEBHOOK,
  FIRESTORE,
  FLEET,
  COMMANDS,
  SANDBOX,
  FINDING,
  SCALE;

  static final Set<Part> USUAL = Sets.immutableEnumSet(EnumSet.complementOf(EnumSet.of(FLEET)));

  /** Those that are run once more on Firestore. */
  static final Set<Part> STORE_MATTERS =
      Sets.immutableEnumSet(REPAIRS, CHECKS, ACTIONS, BACKUP, PAGES);

  /** The others need a server of their own, or the whole machine. */
  boolean sharesServer() {
    return EnumSet.range(REPAIRS, BROWSER).contains(this);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
