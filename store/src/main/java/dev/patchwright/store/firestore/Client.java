package dev.patchwright.store.firestore;

import com.google.api.gax.rpc.ApiException;
import com.google.api.gax.rpc.StatusCode;
import com.google.auth.Credentials;
import com.google.auth.oauth2.GoogleCredentials;
import com.google.cloud.NoCredentials;
import com.google.cloud.firestore.Firestore;
import com.google.cloud.firestore.FirestoreOptions;
import com.google.cloud.firestore.Query;
import com.google.cloud.firestore.QueryDocumentSnapshot;
import com.google.cloud.firestore.QuerySnapshot;
import com.google.common.base.Throwables;
import dev.patchwright.store.database.StoreFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Google's client for one database, with bounded waits and failures in our words. */
final class Client implements AutoCloseable {
  static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final int PAGE = 300;

  private final FirestoreAddress address;
  private final Firestore firestore;

  Client(FirestoreAddress address) {
    this.address = address;
    this.firestore = options(address).getService();
  }

  static FirestoreOptions options(FirestoreAddress address) {
    FirestoreOptions.Builder options =
        FirestoreOptions.newBuilder()
            .setProjectId(address.project())
            .setDatabaseId(address.database());
    if (address.emulator() == null) {
      options.setCredentials(credentials(address));
    } else {
      // With no credentials, the client dials the host and passes over the emulator's setting.
      options
          .setHost(address.emulator())
          .setEmulatorHost(address.emulator())
          .setCredentials(NoCredentials.getInstance());
    }
    return options.build();
  }

  private static Credentials credentials(FirestoreAddress address) {
    try {
      return GoogleCredentials.getApplicationDefault();
    } catch (IOException e) {
      throw new StoreFailure(
          ("The store %s needs Google credentials, and none were found. Run with a service account,"
                  + " or set GOOGLE_APPLICATION_CREDENTIALS.")
              .formatted(address),
          e);
    }
  }

  Firestore firestore() {
    return firestore;
  }

  FirestoreAddress address() {
    return address;
  }

  <T> T await(Future<T> call) {
    return await(call, PATIENCE);
  }

  <T> T await(Future<T> call, Duration limit) {
    try {
      return call.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw failure(Throwables.getRootCause(e).getMessage(), e);
    } catch (TimeoutException e) {
      call.cancel(false);
      throw failure("no answer within %d s".formatted(limit.toSeconds()), e);
    } catch (InterruptedException e) {
      call.cancel(false);
      Thread.currentThread().interrupt();
      throw failure("the wait for it was interrupted", e);
    }
  }

  /** Reads a long result page by page. */
  void forEach(
      Query query, Function<Query, QuerySnapshot> read, Consumer<QueryDocumentSnapshot> action) {
    List<QueryDocumentSnapshot> page = read.apply(query.limit(PAGE)).getDocuments();
    page.forEach(action);
    while (page.size() == PAGE) {
      page = read.apply(query.startAfter(page.getLast()).limit(PAGE)).getDocuments();
      page.forEach(action);
    }
  }

  StoreFailure failure(@Nullable String cause, Throwable error) {
    return new StoreFailure(
        ("The store %s can't be used: %s. Check that the database exists with its indexes, and that"
                + " this account may reach it.")
            .formatted(address, cause),
        error);
  }

  static boolean has(Throwable failure, StatusCode.Code code) {
    return Throwables.getCausalChain(failure).stream()
        .anyMatch(
            cause -> cause instanceof ApiException api && api.getStatusCode().getCode() == code);
  }

  @Override
  public void close() {
    firestore.shutdownNow();
  }
}
