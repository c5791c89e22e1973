package dev.patchwright.ui.auth;

import dev.patchwright.core.access.Pass;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.store.Change;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Documents;
import dev.patchwright.store.database.Table;
import java.time.Duration;
import java.util.Optional;

/** Browsers' sessions and one-time links. They lie in the store, so every instance honours them. */
public final class Sessions {
  static final Duration SESSION_LIFE = Duration.ofDays(14);
  private static final Duration LINK_LIFE = Duration.ofHours(1);
  private static final int CLEARED_AT_ONCE = 100;

  private final Store store;
  private final Operators operators;

  public Sessions(Store store, Operators operators) {
    this.store = store;
    this.operators = operators;
  }

  /** A code that signs the first operator in, once. */
  public String link() {
    return store.change(change -> issue(change, Pass.Kind.LINK, operators.firstToken(), LINK_LIFE));
  }

  /** Exchanges a token or a link's code for a session's secret. */
  public Optional<String> open(String tokenOrCode) {
    Hash shown = Secrets.digest(tokenOrCode);
    if (operators.holderOf(shown).isPresent()) {
      return Optional.of(
          store.change(change -> issue(change, Pass.Kind.SESSION, shown, SESSION_LIFE)));
    }
    // Looked up first outside a transaction, so that a stranger's guesses never hold up a writer.
    return valid(store, shown, Pass.Kind.LINK)
        .flatMap(link -> operators.holderOf(link.token()))
        .flatMap(_ -> store.change(change -> redeem(change, shown)));
  }

  public Optional<Operator> identify(String secret) {
    return valid(store, Secrets.digest(secret), Pass.Kind.SESSION)
        .flatMap(session -> operators.holderOf(session.token()));
  }

  public void close(String secret) {
    store.run(change -> change.delete(Tables.PASSES, Secrets.digest(secret).hex()));
  }

  private Optional<String> redeem(Change change, Hash code) {
    return valid(change, code, Pass.Kind.LINK)
        .map(link -> {
          change.delete(Tables.PASSES, code.hex());
          return issue(change, Pass.Kind.SESSION, link.token(), SESSION_LIFE);
        });
  }

  private Optional<Pass> valid(Documents documents, Hash secret, Pass.Kind kind) {
    return documents
        .find(Tables.PASSES, secret.hex())
        .filter(pass -> pass.kind() == kind && pass.expires().isAfter(store.now()));
  }

  private static String issue(Change change, Pass.Kind kind, Hash token, Duration life) {
    change
        .list(Tables.PASSES.all().before(Table.Index.position(change.now())).first(CLEARED_AT_ONCE))
        .forEach(expired -> change.delete(Tables.PASSES, expired.secret().hex()));
    String secret = Secrets.next();
    change.put(
        Tables.PASSES, new Pass(Secrets.digest(secret), kind, token, change.now().plus(life)));
    return secret;
  }
}
