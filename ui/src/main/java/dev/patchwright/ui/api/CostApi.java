package dev.patchwright.ui.api;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.model.CostReport;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Table;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;

/** What models have cost: in sum, and call by call. */
public final class CostApi {
  private final Store store;

  public CostApi(Store store) {
    this.store = store;
  }

  public void addTo(RoutesConfig routes) {
    routes.get("/api/cost", request -> request.json(CostReport.of(calls(request))));
    routes.get("/api/cost/calls", request -> request.json(calls(request)));
  }

  private List<ModelCall> calls(Context request) {
    Query<ModelCall> query = Tables.MODEL_CALLS.all();
    String source = request.queryParam("source");
    String month = request.queryParam("month");
    if (source != null) {
      query = query.of(source);
    }
    if (month != null) {
      YearMonth wanted = month(month);
      query = query.after(start(wanted) - 1).before(start(wanted.plusMonths(1)));
    }
    return store.list(query);
  }

  private static YearMonth month(String text) {
    if (!text.matches("20\\d\\d-(0[1-9]|1[0-2])")) {
      throw Refusal.badInput("\"%s\" is not a month. Write it like 2027-01.".formatted(text));
    }
    return YearMonth.parse(text);
  }

  private static long start(YearMonth month) {
    return Table.Index.position(month.atDay(1).atStartOfDay(ZoneOffset.UTC).toInstant());
  }
}
