package dev.patchwright.workflows.client;

import dev.patchwright.core.Json;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.DefaultDataConverter;
import io.temporal.common.converter.JacksonJsonPayloadConverter;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;

/** How every role talks to Temporal. */
public final class Temporal {
  public static final DataConverter CONVERTER =
      DefaultDataConverter.newDefaultInstance()
          .withPayloadConverterOverrides(new JacksonJsonPayloadConverter(Json.MAPPER));

  private Temporal() {}

  /** The connection is made when it is first used. */
  public static WorkflowClient client(String address) {
    WorkflowServiceStubs service =
        WorkflowServiceStubs.newServiceStubs(
            WorkflowServiceStubsOptions.newBuilder().setTarget(address).build());
    return WorkflowClient.newInstance(service, clientOptions().build());
  }

  public static WorkflowClientOptions.Builder clientOptions() {
    return WorkflowClientOptions.newBuilder().setDataConverter(CONVERTER);
  }
}
