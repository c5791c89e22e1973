package dev.patchwright.store.firestore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import dev.patchwright.store.database.Database;
import dev.patchwright.store.database.DatabaseContract;
import dev.patchwright.store.database.Table;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class FirestoreDatabaseTest extends DatabaseContract {
  private FirestoreAddress address;

  @BeforeAll
  static void needsTheEmulator() {
    Emulator.shared();
  }

  @Override
  protected Database open() {
    if (address == null) {
      address = Emulator.shared().freshAddress();
    }
    return FirestoreDatabase.open(address);
  }

  @Test
  void refusesTheFormatOfANewerReleaseAndLeavesItAlone() {
    try (Client client = new Client(address)) {
      var mark = client.firestore().document(FirestoreDatabase.FORMAT_DOCUMENT);
      client.await(mark.set(Map.of("number", 99)));

      assertThatThrownBy(this::open)
          .isInstanceOf(Refusal.class)
          .hasMessageContainingAll(address.toString(), "format 99", "Upgrade");
      assertThat(client.await(mark.get()).getLong("number")).isEqualTo(99);
    }
  }

  @Test
  void refusesADocumentThatDoesNotFitByName() {
    Table<String> texts =
        new Table<>("texts", String.class, _ -> new Table.Index("big", "", "", 0));
    byte[] noise = new byte[1_200_000];
    new Random(1).nextBytes(noise);
    try (Database database = open()) {
      assertThatThrownBy(() ->
              database.transact(transaction -> {
                transaction.put(texts, HexFormat.of().formatHex(noise));
                return true;
              }))
          .isInstanceOf(Refusal.class)
          .hasMessageContainingAll("\"big\" in texts", "1 MiB");
    }
  }
}
