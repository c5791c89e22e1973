package dev.patchwright.ui.auth;

import static dev.patchwright.ui.auth.Operator.FIRST;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.access.Account;
import dev.patchwright.core.access.Role;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.source.AutoMerge;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.rules.Sources;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows who holds which token. The first comes from the configuration, and the rest are stored. */
public final class Operators {

  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._@-]{0,63}");

  private final Store store;
  private final Hash firstToken;

  public Operators(Store store, String firstToken) {
    this.store = store;
    this.firstToken = Secrets.digest(firstToken);
  }

  public Optional<Operator> identify(String token) {
    return holderOf(Secrets.digest(token));
  }

  Optional<Operator> holderOf(Hash token) {
    return token.equals(firstToken)
        ? Optional.of(FIRST)
        : store.list(Tables.ACCOUNTS.all().tagged(token.hex())).stream()
            .findFirst()
            .map(Operators::of);
  }

  Hash firstToken() {
    return firstToken;
  }

  public List<Operator> list() {
    return Stream.concat(
            Stream.of(FIRST), store.list(Tables.ACCOUNTS.all()).stream().map(Operators::of))
        .toList();
  }

  /** Returns the token, which can't be shown again. */
  public String create(String name, Role role, String by) {
    if (!NAME.matcher(name).matches()) {
      throw Refusal.badInput(
          "\"%s\" can't be an operator's name. Use up to 64 letters, digits and the signs . _ @ -, starting with a letter or a digit."
              .formatted(name));
    }
    String token = "pw_" + Secrets.next();
    store.run(change -> {
      if (name.equals(FIRST.name()) || change.find(Tables.ACCOUNTS, name).isPresent()) {
        throw Refusal.conflict(
            "There is an operator \"%s\" already. Choose another name.".formatted(name));
      }
      change.put(Tables.ACCOUNTS, new Account(name, role, Secrets.digest(token), change.now(), by));
    });
    return token;
  }

  /** Ends the token, its sessions, and the standing approvals that its holder gave. */
  public Operator revoke(String name, String by) {
    if (name.equals(FIRST.name())) {
      throw Refusal.conflict(
          "The first operator's token is not in the store. To revoke it, change PATCHWRIGHT_TOKEN and restart.");
    }
    return store.change(change -> {
      Account account =
          change
              .find(Tables.ACCOUNTS, name)
              .orElseThrow(() ->
                  Refusal.notFound(
                      "There is no operator \"%s\". List the operators to see their names."
                          .formatted(name)));
      withdrawGrants(change, name, by);
      change.delete(Tables.ACCOUNTS, name);
      return of(account);
    });
  }

  private void withdrawGrants(Change change, String name, String by) {
    String why = "Auto-merge was withdrawn, since the token of %s was revoked.".formatted(name);
    for (Source source : change.list(Tables.SOURCES.all())) {
      AutoMerge grant = source.settings().autoMerge();
      if (grant != null && grant.grantedBy().equals(name)) {
        new Sources(change, store.blobs())
            .configure(source.name(), it -> it.withAutoMerge(null), why, by);
      }
    }
  }

  private static Operator of(Account account) {
    return new Operator(account.name(), account.role());
  }
}
