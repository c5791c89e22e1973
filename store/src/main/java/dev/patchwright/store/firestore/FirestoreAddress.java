package dev.patchwright.store.firestore;

import com.google.common.base.Strings;
import dev.patchwright.core.Refusal;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One Firestore database, written {@code firestore:PROJECT/DATABASE}.
 *
 * @param emulator the host and port of an emulator, or null for Google's service
 */
public record FirestoreAddress(String project, String database, @Nullable String emulator) {
  public static final String EMULATOR = "FIRESTORE_EMULATOR_HOST";
  private static final String DEFAULT = "(default)";
  private static final Pattern SCHEME = Pattern.compile("(?i)firestore(:|$)|[a-z]{2,}://");
  private static final Pattern FORM =
      Pattern.compile("firestore:([a-z][a-z0-9.:-]*)/([a-z][a-z0-9-]*|\\(default\\))");

  /** Empty where the variable is not set or holds a path. */
  public static Optional<FirestoreAddress> in(Map<String, String> environment, String variable) {
    String value = environment.getOrDefault(variable, "").strip();
    if (!SCHEME.matcher(value).lookingAt()) {
      return Optional.empty();
    }
    Matcher parts = FORM.matcher(value);
    if (!parts.matches()) {
      // The value is not quoted: the address of another kind of database may hold a password.
      throw Refusal.badInput(
          "%s names no store. Give a path, or firestore:PROJECT/DATABASE.".formatted(variable));
    }
    String emulator = Strings.emptyToNull(environment.getOrDefault(EMULATOR, "").strip());
    return Optional.of(new FirestoreAddress(parts.group(1), parts.group(2), emulator));
  }

  /** A database of their own, since that is the least to which Google's roles can be confined. */
  public FirestoreAddress forBlobs() {
    return new FirestoreAddress(
        project, (database.equals(DEFAULT) ? "default" : database) + "-blobs", emulator);
  }

  public Map<String, String> environment(String variable) {
    return emulator == null
        ? Map.of(variable, toString())
        : Map.of(variable, toString(), EMULATOR, emulator, "NO_GCE_CHECK", "true");
  }

  @Override
  public String toString() {
    return "firestore:%s/%s".formatted(project, database);
  }
}
