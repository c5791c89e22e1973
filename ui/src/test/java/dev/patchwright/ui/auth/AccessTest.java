package dev.patchwright.ui.auth;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Json;
import dev.patchwright.core.source.AutoMerge;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.History;
import dev.patchwright.ui.Office;
import dev.patchwright.ui.Visitor;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {
  private static final String GRANT = "/sources/jobs/auto-merge";

  private Office office;
  private Visitor stranger;
  private Visitor admin;

  @BeforeEach
  void start(@TempDir Path folder) {
    office = new Office(folder);
    stranger = new Visitor(office.serve(Office.TOKEN));
    admin = stranger.bearing(Office.TOKEN);
    new History(office.store).add("jobs", "https://jobs.example/");
  }

  @AfterEach
  void stop() throws Exception {
    office.close();
  }

  @Test
  void aStrangerIsSentToSignInAndThenBackAgain() {
    String signIn = location(stranger.get("/?q=a+b"));

    HttpResponse<String> reply = stranger.post(signIn, "token", Office.TOKEN);

    assertThat(location(reply)).isEqualTo("/?q=a+b");
    assertThat(reply.headers().firstValue("Set-Cookie").orElseThrow())
        .contains("HttpOnly", "SameSite=Lax")
        .doesNotContain("Secure", Office.TOKEN);
    for (String path :
        List.of("/sources/jobs", "/sources/jobs/records.csv", "/events", "/no-such-page")) {
      assertThat(location(stranger.get(path))).startsWith("/sign-in?");
    }
  }

  @Test
  void signingInNeverLeadsToAnotherSite() {
    for (String next :
        List.of(
            "//other.example",
            "/%5Cother.example",
            "https://other.example",
            "/%09/other.example")) {
      assertThat(location(stranger.post("/sign-in?next=" + next, "token", Office.TOKEN)))
          .isEqualTo("/");
    }
  }

  @Test
  void aWrongTokenOrAnotherSitesFormOpensNoSession() {
    HttpResponse<String> wrong = stranger.post("/sign-in", "token", "a guess");
    HttpResponse<String> foreign =
        stranger.with("Sec-Fetch-Site", "cross-site").post("/sign-in", "token", Office.TOKEN);

    assertThat(wrong.statusCode()).isEqualTo(401);
    assertThat(foreign.statusCode()).isEqualTo(403);
    assertThat(List.of(wrong, foreign))
        .allSatisfy(reply -> assertThat(reply.headers().firstValue("Set-Cookie")).isEmpty());
  }

  @Test
  void theCookieIsSecureBehindHttps() {
    HttpResponse<String> reply =
        stranger.with("X-Forwarded-Proto", "https").post("/sign-in", "token", Office.TOKEN);

    assertThat(reply.headers().firstValue("Set-Cookie").orElseThrow()).contains("Secure");
  }

  @Test
  void aLinkWorksOnceAndForAnHourAndIsNoToken() {
    String code = URI.create(office.signInPath("/")).getFragment();
    String late = URI.create(office.signInPath("/")).getFragment();

    assertThat(stranger.bearing(code).get("/api/sources").statusCode()).isEqualTo(401);
    assertThat(stranger.signedIn(code).page("/").select(".who").text()).isEqualTo("operator");
    assertThat(stranger.post("/sign-in", "token", code).statusCode()).isEqualTo(401);
    office.pass(Duration.ofMinutes(61));
    assertThat(stranger.post("/sign-in", "token", late).statusCode()).isEqualTo(401);
  }

  @Test
  void anActionNeedsTheCsrfTokenOfItsOwnSession() {
    Visitor ours = stranger.signedIn(Office.TOKEN);
    String others = stranger.signedIn(Office.TOKEN).onAPage().headers().get("X-CSRF-Token");

    assertThat(ours.post(GRANT, "after", "2").statusCode()).isEqualTo(403);
    assertThat(ours.with("X-CSRF-Token", others).post(GRANT, "after", "2").statusCode())
        .isEqualTo(403);
    assertThat(ours.onAPage().post("/api" + GRANT, "after", "2").statusCode()).isEqualTo(401);
    assertThat(grant()).isNull();
    assertThat(ours.onAPage().post(GRANT, "after", "2").statusCode()).isEqualTo(204);
    assertThat(grant()).isEqualTo(new AutoMerge("operator", 2));
  }

  @Test
  void readOnlySeesEverythingAndChangesNothing() {
    String token = create("watcher", "read-only");
    Visitor browser = stranger.signedIn(token).onAPage();

    assertThat(browser.page("/sources/jobs").select("[hx-post]").eachAttr("hx-post"))
        .containsExactly("/sign-out");
    assertThat(stranger.bearing(token).get("/api/sources/jobs").statusCode()).isEqualTo(200);
    assertThat(browser.post(GRANT, "after", "1").statusCode()).isEqualTo(403);
    assertThat(stranger.bearing(token).post("/api" + GRANT, "after", "1").statusCode())
        .isEqualTo(403);
    assertThat(grant()).isNull();
    assertThat(browser.post("/sign-out").statusCode()).isEqualTo(204);
    assertThat(browser.get("/").statusCode()).isEqualTo(303);
  }

  @Test
  void onlyAnAdminGivesTokensAndNoneIsKeptOrListed() {
    String token = create("on-call", "operator");

    assertThat(stranger.bearing(token).post("/api/operators", "name", "another").statusCode())
        .isEqualTo(403);
    assertThat(admin.post("/api/operators", "name", "on-call").statusCode()).isEqualTo(409);
    assertThat(admin.post("/api/operators", "name", "operator").statusCode()).isEqualTo(409);
    assertThat(admin.post("/api/operators", "name", "x (standing approval)").statusCode())
        .isEqualTo(400);
    assertThat(admin.get("/api/operators").body())
        .isEqualTo(
            "[{\"name\":\"operator\",\"role\":\"admin\"},{\"name\":\"on-call\",\"role\":\"operator\"}]");
    assertThat(Json.write(office.store.list(Tables.ACCOUNTS.all())))
        .contains("on-call")
        .doesNotContain(token);
  }

  @Test
  void anAdminGivesAndRevokesATokenOnThePageThatNobodyElseSees() {
    Visitor browser = stranger.signedIn(Office.TOKEN).onAPage();
    String token =
        Jsoup.parse(browser.post("/operators", "name", "on-call").body()).select(".token").text();
    Visitor onCall = stranger.signedIn(token).onAPage();

    assertThat(onCall.page("/").select("nav a").eachText()).doesNotContain("Operators");
    assertThat(onCall.get("/operators").statusCode()).isEqualTo(403);
    assertThat(onCall.post("/operators", "name", "another").statusCode()).isEqualTo(403);
    assertThat(onCall.post("/operators/on-call/revoke").statusCode()).isEqualTo(403);

    assertThat(browser.get("/operators").body()).doesNotContain(token);
    browser.post(browser.page("/operators").expectFirst("#roster button").attr("hx-post"));
    assertThat(onCall.get("/").statusCode()).isEqualTo(303);
  }

  @Test
  void revokingEndsTheTokenItsSessionsAndItsStandingApprovals() {
    String token = create("on-call", "operator");
    Visitor browser = stranger.signedIn(token).onAPage();
    browser.post(GRANT, "after", "1");
    assertThat(grant()).isEqualTo(new AutoMerge("on-call", 1));

    assertThat(admin.post("/api/operators/on-call/revoke").statusCode()).isEqualTo(200);
    create("on-call", "operator");

    assertThat(stranger.bearing(token).get("/api/sources").statusCode()).isEqualTo(401);
    assertThat(browser.get("/").statusCode()).isEqualTo(303);
    assertThat(grant()).isNull();
  }

  @Test
  void aSessionWorksOnEveryInstanceUntilItsTokenChangesOrItExpires() {
    Visitor browser = stranger.signedIn(Office.TOKEN);

    assertThat(movedTo(office.serve(Office.TOKEN), browser).get("/").statusCode()).isEqualTo(200);
    assertThat(movedTo(office.serve("a new token"), browser).get("/").statusCode()).isEqualTo(303);
    office.pass(Duration.ofDays(15));
    assertThat(browser.get("/").statusCode()).isEqualTo(303);
  }

  @Test
  @Timeout(60)
  void aStreamResumesWithWhatAnotherInstanceWroteAndEndsWithItsSession() {
    Visitor browser = stranger.signedIn(Office.TOKEN).onAPage();
    History history = new History(office.store);
    history.add("other", "https://other.example/");

    try (Stream<String> lines =
        browser.with("Last-Event-ID", "1").events("/events?after=0&source=jobs")) {
      Iterator<String> ids = lines.filter(line -> line.startsWith("id:")).iterator();
      history.breaks("jobs", ".job", "0");
      assertThat(ids.next()).isEqualTo("id: 3");
      browser.post("/sign-out");
      history.recovers("jobs");
      assertThat(ids.hasNext()).isFalse();
    }
  }

  /** Behind one address the cookie has one name; here each instance has a port of its own. */
  private static Visitor movedTo(String address, Visitor browser) {
    String secret = browser.headers().get("Cookie").split("=", 2)[1];
    return new Visitor(address)
        .with("Cookie", "patchwright-%d=%s".formatted(URI.create(address).getPort(), secret));
  }

  private String create(String name, String role) {
    return Json.read(
            admin.post("/api/operators", "name", name, "role", role).body(), JsonNode.class)
        .get("token")
        .asText();
  }

  private AutoMerge grant() {
    return office.store.source("jobs").settings().autoMerge();
  }

  private static String location(HttpResponse<String> reply) {
    return reply.headers().firstValue("Location").orElseThrow();
  }
}
