package dev.patchwright.cli.api;

import static dev.patchwright.cli.rig.Api.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Api.Reply;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Json;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.fauxpost.Details;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sources of more than one page, fetched from Fauxpost. */
class CrawlTest {
  private final Rig rig = Rig.shared();
  private final Api api = rig.api();
  private final Fauxpost site = Fauxpost.start();
  private final String name = "crawl-" + Ids.next();
  private final String details = name + ".details";
  private final String url = site.url() + "jobs?page=1";

  @BeforeEach
  void allow() {
    rig.allow(site.hostAndPort());
  }

  @AfterEach
  void stop() {
    site.close();
  }

  private void add(Object... more) {
    Object[] parts = {
      "name", name, "url", url, "key", "link", "parser", file(Scraper.BOARD.source())
    };
    api.post("/api/sources", ObjectArrays.concat(parts, more, Object.class)).expect(201);
    await()
        .atMost(Duration.ofMinutes(2))
        .until(() -> rig.store().source(name).health().check() != null);
  }

  private Reply check(Edition edition) {
    site.show(edition);
    return api.post("/api/sources/" + name + "/checks").expect(200);
  }

  private JsonNode truth(Edition edition) {
    return Json.read(edition.json(url), JsonNode.class);
  }

  @Test
  void readsEveryPageAndNeverServesJustTheFirst() {
    add("next", "a[rel=next]");
    assertThat(api.records(name)).isEqualTo(truth(Edition.original()));

    Edition broken = Edition.broken(Tier.HASHED_CLASSES, 1).withEdits(2);
    api.approve(api.settled(check(broken).text("repair"))).expect(200);
    assertThat(api.records(name)).isEqualTo(truth(Edition.original()));
    assertThat(check(broken).json().get("records")).isEqualTo(truth(broken));
    assertThat(api.records(name)).isEqualTo(truth(broken));
  }

  @Test
  void stopsAtTheLimit() {
    add("next", "a[rel=next]", "pages", 2);
    assertThat(api.records(name)).hasSize(10);
  }

  @Test
  void stopsAtAPageThatRepeats() {
    add("next", "a[href*='page=2'], a[href*='page=1']", "pages", 50);
    assertThat(api.records(name).findValuesAsText("link")).hasSize(10).doesNotHaveDuplicates();
  }

  @Test
  void aSelectorThatDiedIsToldOnceAndLosesNoKnownPage() {
    add("next", "a[rel=next]");
    Crawl dead = new Crawl(new Crawl.Paging("a.no-longer", 20), null);
    rig.store()
        .run(change ->
            change.put(change.source(name).with(change.source(name).settings().withCrawl(dead))));
    check(Edition.original());
    assertThat(check(Edition.original()).json().get("records")).hasSize(12);
    assertThat(rig.events(name))
        .filteredOn(event -> event.kind() == Event.Kind.FLAGGED)
        .singleElement()
        .matches(event ->
            event.text().contains("a.no-longer") && event.text().contains("make it the source's"));
  }

  @Test
  void refusesASelectorOrALinkFieldThatCannotWork() {
    byte[] parser = file(Scraper.BOARD.source());
    assertThat(
            api.post("/api/sources", "name", name, "url", url, "parser", parser, "next", "a[")
                .expect(400)
                .text("detail"))
        .contains("a[");
    assertThat(
            api.post(
                    "/api/sources",
                    "name",
                    name,
                    "url",
                    url,
                    "parser",
                    parser,
                    "link",
                    "title",
                    "details",
                    parser)
                .expect(400)
                .text("detail"))
        .contains("\"title\"");
    api.get("/api/sources/" + name).expect(404);
  }

  @Test
  void detailPagesAddFieldsAndTheirParserIsRepairedToo() {
    add("link", "link", "refresh", "1s", "details", file(Scraper.DETAIL.source()));
    JsonNode before = api.records(name);
    List<String> summaries =
        Edition.original().details().stream().limit(5).map(Details::summary).toList();
    assertThat(before.findValuesAsText("summary")).isEqualTo(summaries);

    // The first role has no equity, so its page alone does not show which paragraph is the summary.
    Edition broken = Edition.broken(Tier.HASHED_CLASSES, 533_000);
    api.approve(api.settled(check(broken).text("repair"))).expect(200);
    assertThat(check(broken).text("reason")).contains("held back", details);
    assertThat(api.records(name)).isEqualTo(before);

    Reply repair = api.settled(api.get("/api/sources/" + details).text("repair"));
    assertThat(rig.store().repair(repair.text("id")).dossier().breakage().others()).hasSize(4);
    assertThat(repair.text("attempts/0/summary"))
        .startsWith("On " + site.url())
        .contains("summary");
    api.approve(repair).expect(200);
    assertThat(check(broken).json().get("records")).isEqualTo(before);
  }

  @Test
  void aJsonEndpointIsRepairedLikeAPage() {
    api.post(
            "/api/sources",
            "name",
            name,
            "url",
            site.url() + "api/jobs",
            "parser",
            file(Scraper.API.source()))
        .expect(201);
    Edition broken = Edition.broken(Tier.OTHER_NESTING, 1).withTurnover(2);
    api.approve(api.settled(check(broken).text("repair"))).expect(200);
    assertThat(api.records(name)).isEqualTo(truth(broken));
  }
}
