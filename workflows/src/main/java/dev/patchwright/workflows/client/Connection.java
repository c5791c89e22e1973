package dev.patchwright.workflows.client;

import com.google.common.collect.Maps;
import dev.patchwright.core.Refusal;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.temporal.serviceclient.GrpcCompression;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Which Temporal to talk to, and how. The variables are those of Temporal's own tools. */
public final class Connection {
  private static final String ADDRESS = "TEMPORAL_ADDRESS";
  private static final String API_KEY = "TEMPORAL_API_KEY";
  private static final String TLS = "TEMPORAL_TLS";
  private static final String AUTHORITY = "TEMPORAL_TLS_SERVER_CA_CERT_PATH";
  private static final String CERTIFICATE = "TEMPORAL_TLS_CLIENT_CERT_PATH";
  private static final String KEY = "TEMPORAL_TLS_CLIENT_KEY_PATH";
  private static final String SERVER_NAME = "TEMPORAL_TLS_SERVER_NAME";

  private final Map<String, String> variables;

  private Connection(Map<String, String> variables) {
    this.variables = variables;
  }

  /** Refuses settings that are wrong, and calls nobody. */
  public static Connection from(Map<String, String> environment) {
    Connection connection =
        new Connection(
            Map.copyOf(Maps.filterKeys(environment, name -> name.startsWith("TEMPORAL_"))));
    connection.check();
    return connection;
  }

  public static Connection local(String address) {
    return from(Map.of(ADDRESS, address));
  }

  /** What a child process needs to make the same connection. */
  public Map<String, String> variables() {
    return variables;
  }

  public String address() {
    return get(ADDRESS).orElse("127.0.0.1:7233");
  }

  public String namespace() {
    return get("TEMPORAL_NAMESPACE").orElse("default");
  }

  WorkflowServiceStubsOptions.Builder options() {
    WorkflowServiceStubsOptions.Builder options =
        WorkflowServiceStubsOptions.newBuilder().setTarget(address()).setEnableHttps(tls());
    // Pages travel as hashes, so messages are small, and packing them costs more than it saves.
    options.setGrpcCompression(GrpcCompression.NONE);
    get(API_KEY).ifPresent(key -> options.addApiKey(() -> key));
    if (tls()) {
      options.setSslContext(sslContext());
      get(SERVER_NAME)
          .ifPresent(
              name -> options.setChannelInitializer(channel -> channel.overrideAuthority(name)));
    }
    return options;
  }

  /** A key or a certificate turns it on, so that no credential travels in the clear by accident. */
  private boolean tls() {
    return get(TLS)
        .map(Boolean::parseBoolean)
        .orElseGet(() ->
            Stream.of(API_KEY, AUTHORITY, CERTIFICATE, SERVER_NAME)
                .anyMatch(name -> get(name).isPresent()));
  }

  private SslContext sslContext() {
    try {
      SslContextBuilder context = GrpcSslContexts.forClient();
      get(AUTHORITY).ifPresent(file -> context.trustManager(new File(file)));
      get(CERTIFICATE)
          .ifPresent(file -> context.keyManager(new File(file), new File(get(KEY).orElseThrow())));
      return context.build();
    } catch (IOException | IllegalArgumentException e) {
      throw Refusal.badInput(
          "The TLS files for Temporal can't be used (%s). Give certificates as PEM, and the key as PKCS#8 PEM."
              .formatted(e.getMessage()));
    }
  }

  private void check() {
    if (!address().matches("([\\w.-]+|\\[[\\p{XDigit}:.]+]):\\d{1,5}")) {
      throw Refusal.badInput(
          ADDRESS + " must be a host and a port, such as temporal.example.com:7233.");
    }
    if (!get(TLS).orElse("true").matches("(?i)true|false")) {
      throw Refusal.badInput(TLS + " must be true or false.");
    }
    if (get(CERTIFICATE).isPresent() != get(KEY).isPresent()) {
      throw Refusal.badInput(
          "%s and %s go together. Set both, or neither.".formatted(CERTIFICATE, KEY));
    }
  }

  private Optional<String> get(String name) {
    return Optional.of(variables.getOrDefault(name, "").strip()).filter(value -> !value.isEmpty());
  }
}
