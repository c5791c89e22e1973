package dev.patchwright.cli.api;

import static dev.patchwright.cli.rig.Api.URL;
import static dev.patchwright.cli.rig.Api.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Api.Reply;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Json;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A scraper in another language, which posts its page and its own rows. */
class OutsideJobTest {
  private static final Edition BROKEN = Edition.broken(Tier.HASHED_CLASSES, 1);

  private final Api api = Rig.shared().api();
  private final String name = "job-" + Ids.next();

  private static List<Map<String, String>> rows(Edition edition) {
    return edition.records(URL).stream()
        .<Map<String, String>>map(job ->
            ImmutableMap.of(
                "title",
                job.title(),
                "company",
                job.company(),
                "link",
                job.link(),
                "run",
                Ids.next()))
        .toList();
  }

  private static JsonNode watched(Edition edition) {
    return Json.MAPPER.valueToTree(
        rows(edition).stream()
            .map(row -> Maps.filterKeys(row, field -> !field.equals("run")))
            .toList());
  }

  private Reply post(Edition page, Object rows) {
    return api.post(
            "/api/sources/" + name + "/checks",
            "page",
            file(page.html()),
            "rows",
            file(Json.write(rows)))
        .expect(200);
  }

  @BeforeEach
  void add() {
    api.post(
            "/api/sources",
            "name",
            name,
            "url",
            URL,
            "page",
            file(Edition.original().html()),
            "rows",
            file(Json.write(rows(Edition.original()))))
        .expect(201);
  }

  @Test
  void getsAVerdictOnItsOwnRows() {
    Edition later = Edition.original().withTurnover(3);
    assertThat(post(later, rows(later)).text("outcome")).isEqualTo("healthy");
    assertThat(api.records(name)).isEqualTo(watched(later));

    List<Map<String, String>> swapped =
        rows(later).stream()
            .map(row ->
                Map.of(
                    "title",
                    row.get("company"),
                    "company",
                    row.get("title"),
                    "link",
                    row.get("link")))
            .toList();
    Reply check = post(later, swapped);
    assertThat(check.text("outcome")).isEqualTo("drifted");
    assertThat(check.json().get("rescued").isNull())
        .as("nobody has approved the stand-in")
        .isTrue();
    assertThat(api.settled(check.text("repair")).text("state")).isEqualTo("awaiting_approval");
    api.post("/api/sources/" + name + "/checks", "page", file(later.html())).expect(400);
  }

  @Test
  void getsSelectorsOnDriftAndRescuedRowsOnceApproved() {
    Reply repair = api.settled(post(BROKEN, List.of()).text("repair"));
    assertThat(repair.json().at("/selectors/after/fields").findValuesAsText("name"))
        .containsExactly("title", "company", "link");
    assertThat(Css.select(Html.parse(BROKEN.html()), repair.text("selectors/after/rows")))
        .hasSize(12);
    assertThat(
            Css.select(Html.parse(Edition.original().html()), repair.text("selectors/before/rows")))
        .hasSize(12);
    assertThat(repair.text("selectors/after/fields/2/attribute")).isEqualTo("href");

    api.approve(repair).expect(200);
    Reply check = post(BROKEN.withTurnover(2), List.of());
    assertThat(check.text("outcome")).isEqualTo("drifted");
    assertThat(check.text("repair")).isEqualTo(repair.text("id"));
    assertThat(check.json().get("rescued"))
        .isEqualTo(watched(BROKEN.withTurnover(2)))
        .isEqualTo(api.records(name));
  }

  @Test
  void aJobThatItsOwnerMendsEndsTheRepair() {
    Reply repair = api.settled(post(BROKEN, List.of()).text("repair"));
    assertThat(post(BROKEN, rows(BROKEN)).text("outcome")).isEqualTo("healthy");
    assertThat(api.settled(repair.text("id")).text("state")).isEqualTo("recovered");
    assertThat(post(BROKEN, List.of()).json().get("rescued").isNull()).isTrue();
  }
}
