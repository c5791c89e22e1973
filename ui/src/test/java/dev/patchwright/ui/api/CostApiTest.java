package dev.patchwright.ui.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Ids;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.model.CostReport;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.model.Question;
import dev.patchwright.core.model.Tokens;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.Office;
import dev.patchwright.ui.Visitor;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CostApiTest {
  @TempDir Path folder;

  private static void call(Store store, String source, String at, String usd) {
    Question question = new Question(Blob.of(at).hash(), source, "r", Purpose.PATCH, "model");
    ModelCall call =
        new ModelCall(
            Ids.next(),
            question,
            Instant.parse(at),
            Instant.parse(at),
            ModelCall.Stage.ANSWERED,
            new Tokens(100, 20, 30),
            5,
            new BigDecimal(usd));
    store.run(change -> change.put(Tables.MODEL_CALLS, call));
  }

  @Test
  void sumsTheLedgerBySourceAndMonth() throws Exception {
    try (Office office = new Office(folder)) {
      call(office.store, "jobs", "2027-01-01T00:00:00Z", "0.01");
      call(office.store, "jobs", "2027-01-31T23:59:59Z", "0.02");
      call(office.store, "shop", "2027-01-15T12:00:00Z", "0.04");
      call(office.store, "jobs", "2027-02-01T00:00:00Z", "0.08");
      Visitor visitor = new Visitor(office.serve(Office.TOKEN)).bearing(Office.TOKEN);

      assertThat(Json.read(visitor.get("/api/cost").body(), CostReport.class).lines())
          .extracting(line ->
              "%s %s %d %s"
                  .formatted(line.month(), line.source(), line.tokens().thinking(), line.usd()))
          .containsExactly("2027-02 jobs 30 0.08", "2027-01 jobs 60 0.03", "2027-01 shop 30 0.04");
      assertThat(
              Json.read(
                  visitor.get("/api/cost/calls?source=jobs&month=2027-01").body(),
                  ModelCall[].class))
          .hasSize(2);
      assertThat(visitor.get("/api/cost?month=January").statusCode()).isEqualTo(400);
    }
  }
}
