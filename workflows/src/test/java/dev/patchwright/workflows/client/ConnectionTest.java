package dev.patchwright.workflows.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import io.grpc.TlsServerCredentials;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import io.temporal.api.workflowservice.v1.CountWorkflowExecutionsRequest;
import io.temporal.api.workflowservice.v1.CountWorkflowExecutionsResponse;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.DescribeNamespaceResponse;
import io.temporal.api.workflowservice.v1.GetSystemInfoRequest;
import io.temporal.api.workflowservice.v1.GetSystemInfoResponse;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against a loopback stand-in for a hosted Temporal, which wants a certificate and a key. */
class ConnectionTest {
  @TempDir static Path folder;
  private static Server server;

  private static final class Hosted extends WorkflowServiceGrpc.WorkflowServiceImplBase
      implements ServerInterceptor {
    @Override
    public <Q, R> ServerCall.Listener<Q> interceptCall(
        ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
      if ("Bearer made-up"
          .equals(
              headers.get(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER)))) {
        return next.startCall(call, headers);
      }
      call.close(Status.UNAUTHENTICATED, new Metadata());
      return new ServerCall.Listener<>() {};
    }

    @Override
    public void getSystemInfo(
        GetSystemInfoRequest request, StreamObserver<GetSystemInfoResponse> reply) {
      reply.onNext(GetSystemInfoResponse.getDefaultInstance());
      reply.onCompleted();
    }

    @Override
    public void describeNamespace(
        DescribeNamespaceRequest request, StreamObserver<DescribeNamespaceResponse> reply) {
      if (request.getNamespace().equals("scrapers")) {
        reply.onNext(DescribeNamespaceResponse.getDefaultInstance());
        reply.onCompleted();
      } else {
        reply.onError(Status.NOT_FOUND.asException());
      }
    }

    @Override
    public void countWorkflowExecutions(
        CountWorkflowExecutionsRequest request,
        StreamObserver<CountWorkflowExecutionsResponse> reply) {
      reply.onError(Status.INVALID_ARGUMENT.asException());
    }
  }

  @BeforeAll
  static void serve() throws Exception {
    File keys = folder.resolve("keys.p12").toFile();
    new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
            "-genkeypair",
            "-keyalg",
            "EC",
            "-dname",
            "CN=temporal.test",
            "-ext",
            "san=dns:temporal.test",
            "-storepass",
            "made-up",
            "-keystore",
            keys.toString())
        .start()
        .waitFor();
    KeyStore store = KeyStore.getInstance(keys, "made-up".toCharArray());
    File certificate = pem("CERTIFICATE", store.getCertificate("mykey").getEncoded());
    File key = pem("PRIVATE KEY", store.getKey("mykey", "made-up".toCharArray()).getEncoded());
    Hosted hosted = new Hosted();
    server =
        NettyServerBuilder.forAddress(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                TlsServerCredentials.newBuilder()
                    .keyManager(certificate, key)
                    .trustManager(certificate)
                    .clientAuth(TlsServerCredentials.ClientAuth.REQUIRE)
                    .build())
            .addService(hosted)
            .intercept(hosted)
            .build()
            .start();
  }

  private static File pem(String kind, byte[] content) throws IOException {
    return Files.writeString(
            folder.resolve(kind),
            "-----BEGIN %s-----\n%s\n-----END %s-----\n"
                .formatted(kind, Base64.getMimeEncoder().encodeToString(content), kind))
        .toFile();
  }

  @AfterAll
  static void stop() {
    server.shutdownNow();
  }

  private static Namespace namespace(String name, String key) {
    return new Namespace(
        Temporal.client(
            Connection.from(
                Map.of(
                    "TEMPORAL_ADDRESS", "127.0.0.1:" + server.getPort(),
                    "TEMPORAL_NAMESPACE", name,
                    "TEMPORAL_API_KEY", key,
                    "TEMPORAL_TLS_SERVER_NAME", "temporal.test",
                    "TEMPORAL_TLS_SERVER_CA_CERT_PATH", folder + "/CERTIFICATE",
                    "TEMPORAL_TLS_CLIENT_CERT_PATH", folder + "/CERTIFICATE",
                    "TEMPORAL_TLS_CLIENT_KEY_PATH", folder + "/PRIVATE KEY"))));
  }

  @Test
  void connectsAndSaysWhatToRunWhereItMayNotRegisterItsAttributes() throws InterruptedException {
    Namespace namespace = namespace("scrapers", "made-up");
    namespace.await();
    assertThatThrownBy(namespace::requireSearchAttributes)
        .hasMessageContaining(
            "search-attribute create --namespace scrapers --name PatchwrightSource --type Keyword");
  }

  @Test
  void namesTheSettingThatTheServerRefused() {
    assertThatThrownBy(namespace("scrapers", "mistyped")::await)
        .hasMessageContaining("TEMPORAL_API_KEY")
        .hasMessageNotContaining("mistyped");
    assertThatThrownBy(namespace("other", "made-up")::await)
        .hasMessageContaining("TEMPORAL_NAMESPACE");
  }

  @Test
  void aKeyAloneTurnsTlsOn() {
    assertThat(
            Connection.from(Map.of("TEMPORAL_API_KEY", "made-up"))
                .options()
                .build()
                .getSslContext())
        .isNotNull();
    assertThat(Connection.from(Map.of()).options().build().getSslContext()).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "TEMPORAL_ADDRESS, https://temporal.test",
    "TEMPORAL_TLS, yes",
    "TEMPORAL_TLS_CLIENT_CERT_PATH, alone.pem"
  })
  void refusesAWrongSettingByName(String name, String value) {
    assertThatThrownBy(() -> Connection.from(Map.of(name, value)))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith(name);
  }
}
