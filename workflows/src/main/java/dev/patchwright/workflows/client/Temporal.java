package dev.patchwright.workflows.client;

import com.google.common.base.Suppliers;
import com.uber.m3.tally.RootScopeBuilder;
import com.uber.m3.tally.Scope;
import dev.patchwright.core.Json;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientInterceptor;
import io.grpc.MethodDescriptor;
import io.micrometer.core.instrument.Metrics;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.DefaultDataConverter;
import io.temporal.common.converter.JacksonJsonPayloadConverter;
import io.temporal.common.reporter.MicrometerClientStatsReporter;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.time.Duration;
import java.util.function.Supplier;

/** How every role talks to Temporal. */
public final class Temporal {
  public static final DataConverter CONVERTER =
      DefaultDataConverter.newDefaultInstance()
          .withPayloadConverterOverrides(new JacksonJsonPayloadConverter(Json.MAPPER));

  /**
   * The SDK gives its first call ten seconds and no retry, which a busy machine's start can miss.
   */
  private static final Duration FIRST_ANSWER_WITHIN = Duration.ofMinutes(1);

  private static final Duration RECONNECT_EVERY = Duration.ofSeconds(1);

  /** Its thread lasts as long as the process, so all clients share one. */
  private static final Supplier<Scope> METERS =
      Suppliers.memoize(() ->
          new RootScopeBuilder()
              .reporter(new MicrometerClientStatsReporter(Metrics.globalRegistry))
              .reportEvery(com.uber.m3.util.Duration.ofSeconds(1)));

  private Temporal() {}

  /** The connection is made when it is first used. */
  public static WorkflowClient client(Connection connection) {
    return client(connection, connection.options());
  }

  /** One that reports the SDK's own meters to Micrometer. */
  public static WorkflowClient meteredClient(Connection connection) {
    return client(connection, connection.options().setMetricsScope(METERS.get()));
  }

  private static WorkflowClient client(
      Connection connection, WorkflowServiceStubsOptions.Builder options) {
    options
        .setConnectionBackoffResetFrequency(RECONNECT_EVERY)
        .setSystemInfoTimeout(FIRST_ANSWER_WITHIN)
        .addGrpcClientInterceptor(new PatientPolls());
    return WorkflowClient.newInstance(
        WorkflowServiceStubs.newServiceStubs(options.build()),
        clientOptions().setNamespace(connection.namespace()).build());
  }

  public static WorkflowClientOptions.Builder clientOptions() {
    return WorkflowClientOptions.newBuilder().setDataConverter(CONVERTER);
  }

  /**
   * While Temporal is away, a poll waits for it. If polls failed instead, the SDK would back off,
   * and a worker would sleep for up to a minute after the server's return.
   */
  private static final class PatientPolls implements ClientInterceptor {
    @Override
    public <Q, R> ClientCall<Q, R> interceptCall(
        MethodDescriptor<Q, R> method, CallOptions options, Channel next) {
      return next.newCall(
          method,
          method.getFullMethodName().matches(".*/Poll\\w+TaskQueue")
              ? options.withWaitForReady()
              : options);
    }
  }
}
