package dev.patchwright.store.firestore;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.cloud.NoCredentials;
import com.google.cloud.firestore.FirestoreOptions;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClientTest {
  @Test
  void withAnEmulatorItDialsNothingElseAndHoldsNoCredentials() {
    FirestoreOptions options =
        Client.options(new FirestoreAddress("demo", "live", "127.0.0.1:8681"));

    assertThat(List.of(options.getHost(), options.getTransportChannelProvider().getEndpoint()))
        .containsOnly("127.0.0.1:8681");
    assertThat(options.getCredentials()).isEqualTo(NoCredentials.getInstance());
  }
}
