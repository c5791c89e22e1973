package dev.patchwright.cli.model;

import dev.patchwright.activities.model.Author;
import dev.patchwright.activities.model.Consultant;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.activities.model.Permission;
import dev.patchwright.cli.files.ScratchFolder;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Ids;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.model.Dollars;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import dev.patchwright.workflows.model.ModelActivities;
import dev.patchwright.workflows.model.ModelSearch;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The author for a command that runs without a server. Its ledger is a temporary store: each repair
 * has the cap for one, and the whole command that for a day.
 */
public final class OneShotModels implements AutoCloseable {
  private record Books(
      ModelSettings settings, ScratchFolder folder, Store store, Consultant consultant) {}

  private final @Nullable Books books;

  /** Reads no setting and opens nothing unless the order names the model. */
  public OneShotModels(List<Patcher> order, Map<String, String> environment) {
    this.books =
        order.contains(Patcher.MODEL) ? open(order, ModelSettings.from(environment)) : null;
  }

  private static Books open(List<Patcher> order, ModelSettings settings) {
    settings.require(order);
    ScratchFolder folder = ScratchFolder.create();
    Store store =
        new Store(
            SqliteDatabase.open(folder.path().resolve("ledger.db")),
            new MemoryBlobs(),
            InstantSource.system());
    return new Books(settings, folder, store, new Consultant(store, settings));
  }

  /** For one repair. Null where the order has no model. */
  public @Nullable ModelSearch search(Blobs blobs) {
    if (books == null) {
      return null;
    }
    String repair = Ids.next();
    Permission asked = id -> new Permission.Grant(new Consultant.Payer("files", id), null);
    ModelActivities author =
        new Retrying(new Author(books.store(), blobs, books.settings(), books.consultant(), asked));
    return new ModelSearch(repair, () -> author.readTerms(repair), author);
  }

  /** Of all the command's repairs so far. */
  public Cost cost() {
    return books == null
        ? Cost.NONE
        : books.store().list(Tables.MODEL_CALLS.all()).stream()
            .map(ModelCall::cost)
            .reduce(Cost.NONE, Cost::plus);
  }

  public static void tell(Terminal terminal, Cost cost) {
    if (cost.modelCalls() > 0) {
      terminal.line(
          "Model calls: %d, for %s.".formatted(cost.modelCalls(), Dollars.format(cost.usd())));
    }
  }

  @Override
  public void close() {
    if (books != null) {
      books.store().close();
      books.folder().close();
    }
  }
}
