package dev.patchwright.cli.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.patchwright.cli.rig.Api.file;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Tables;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An operator's ways through the pages, in a real browser on the whole product. */
@Tag("browser")
class BrowserTest {
  private static final int PATIENCE_MILLIS = 40_000;
  private static final String READY = "A proven fix is ready";
  private static final String SHIPPED = "The fix went live";

  private static final List<String> LATER_TOOLS =
      List.of("Bench vice", "Try square", "Hand drill", "Cabinet scraper", "Bradawl");

  private static Rig rig;
  private static Chromium chromium;

  private final Api api = rig.api();
  private final List<String> faults = new ArrayList<>();
  private Page page;

  @BeforeAll
  static void start() {
    rig = Rig.shared();
    chromium = new Chromium();
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
  }

  @AfterAll
  static void stop() {
    chromium.close();
  }

  @BeforeEach
  void openTab() {
    page = chromium.browser.newPage();
    page.setDefaultTimeout(PATIENCE_MILLIS);
    page.onDialog(Dialog::accept);
    page.onPageError(faults::add);
    page.onConsoleMessage(message -> {
      if (message.text().contains("Content Security Policy")) {
        faults.add(message.text());
      }
    });
  }

  @AfterEach
  void closeTab() {
    page.close();
    rig.site().show(Edition.original());
    assertThat(faults).isEmpty();
  }

  @Test
  void theDemoBreaksIsRepairedAndApprovedAgainAndAgain() {
    rig.demo().watch(rig.stack().desk().sources(), Patcher.FREE);
    open("/demo");
    assertThat(page).hasURL(api.address() + "/demo");

    for (Tier tier : List.of(Tier.SILENT, Tier.TABLE, Tier.SILENT)) {
      page.getByLabel("Kind of redesign").selectOption(tier.name());
      click("Break it");
      assertThat(verdict()).hasText(READY);
      assertThat(page.locator("#reading .badge")).hasText("Drifted");
      assertThat(page.locator("#stages")).containsText("Proposed");
      click("Approve and ship");
      assertThat(verdict()).hasText(SHIPPED);
      assertThat(page.locator("#reading .badge")).hasText("Healthy");
      assertThat(api.records("fauxpost").toString())
          .isEqualTo(rig.site().edition().json(rig.site().url()));
    }
    click("Start over");
    assertThat(page.locator("#verdict")).containsText("Nothing to approve");
    assertThat(api.version("fauxpost")).isEqualTo(1);
  }

  @Test
  void rowsThatAPersonConfirmsTurnTheAmberNoticeIntoAProvenFix() {
    String source = Tools.add(api, Tools.NAMES);
    String turnedOver =
        LATER_TOOLS.stream()
            .map(tool -> "<tr><td>%s</td><td>%s</td></tr>".formatted(tool, Tools.maker(tool)))
            .collect(joining("", "<h1>Tools</h1><table>", "</table>"));
    open("/repairs/" + Tools.breakWith(api, source, turnedOver));
    assertThat(page.locator(".verdict.amber"))
        .containsText("The last good records are still served");

    click("Use the ticked rows");
    assertThat(page.getByRole(AriaRole.ALERT)).containsText("No filled row is ticked");
    for (int row = 1; row <= 3; row++) {
      page.getByLabel("name of row " + row).fill(LATER_TOOLS.get(row));
      page.getByLabel("maker of row " + row).fill(Tools.maker(LATER_TOOLS.get(row)));
    }
    click("Use the ticked rows");
    click("Approve and ship");

    assertThat(verdict()).hasText(SHIPPED);
    assertThat(api.records(source).findValuesAsText("name")).isEqualTo(LATER_TOOLS);
  }

  @Test
  void aSourceIsAddedFromExampleRowsAfterItsPreview() {
    open("/add");
    page.getByLabel("Address").fill(Api.URL);
    page.getByLabel("A saved copy")
        .setInputFiles(new FilePayload("tools.html", "text/html", file(Tools.page(Tools.NAMES))));
    Locator rows = page.locator("textarea[name=examples]");
    rows.fill(
        "name\tmaker\nBlock plane\t%s\nCoping saw\t%s"
            .formatted(Tools.maker("Block plane"), Tools.maker("Coping saw")));
    click("Preview");
    assertThat(page.locator("#preview tbody tr")).hasCount(Tools.NAMES.size());
    rows.pressSequentially("\n");
    assertThat(page.locator("#preview")).isEmpty();

    click("Preview");
    assertThat(page.locator("[name=name]")).isFocused();
    page.keyboard().type("tools-from-rows\n");

    assertThat(page.locator("h1")).hasText("tools-from-rows");
    assertThat(api.records("tools-from-rows").findValuesAsText("name")).isEqualTo(Tools.NAMES);
  }

  @Test
  void aSourceIsAddedFromAPastedParserAndAnAddress() {
    open("/add");
    page.getByLabel("Address").fill(rig.site().url());
    page.getByLabel("A parser").check();
    page.locator("textarea[name=parser]").fill(Scraper.BOARD.source());
    click("Preview");
    page.locator("[name=name]").fill("board-from-parser");
    page.locator("[name=every]").selectOption("");
    click("Add this source");

    assertThat(page.locator("#records tbody tr")).hasCount(12);
    assertThat(rig.store().source("board-from-parser").live().parser())
        .isEqualTo(new Parser(Scraper.BOARD.source()).sha256());
  }

  @Test
  void aPageInAnOlderEncodingIsAddedOnceThatIsNamed() {
    byte[] saved = "<h1>Łódź</h1>".getBytes(Charset.forName("windows-1250"));
    open("/add");
    page.getByLabel("Address").fill(Api.URL);
    page.getByLabel("A saved copy").setInputFiles(new FilePayload("city.html", "text/html", saved));
    page.getByLabel("A parser").check();
    page.locator("textarea[name=parser]")
        .fill("function parse($) { return [{ city: $('h1').text() }]; }");
    click("Preview");
    assertThat(page.getByRole(AriaRole.ALERT)).containsText("not UTF-8");

    page.getByLabel("Encoding").fill("windows-1250");
    click("Preview");
    page.locator("[name=name]").fill("older-encoding");
    page.locator("[name=every]").selectOption("");
    click("Add this source");

    assertThat(page.locator("#records tbody")).containsText("Łódź");
  }

  @Test
  void aShippedFixShowsItsDiffAndIsRolledBack() {
    String source = api.addBoard();
    api.approve(api.breakWith(source, Edition.broken(Tier.RENAMED_CLASSES, 1))).expect(200);
    open("/sources/" + source);
    page.locator("#version-2 summary").click();
    assertThat(page.locator("#version-2 .changed").first()).isVisible();

    click("Roll back to version 1");

    assertThat(page.locator("#version-1 .badge")).hasText("Live");
    assertThat(page.locator("#version-2 .changed").first()).isVisible();
    assertThat(api.version(source)).isEqualTo(1);
  }

  @Test
  void aFixIsApprovedByKeyboardAlone() {
    String source = api.addBoard();
    api.breakWith(source, Edition.broken(Tier.RENAMED_CLASSES, 2));
    open("/?q=" + source);

    tabToAndEnter(page.locator(".fleet .pill"));
    assertThat(verdict()).hasText(READY);
    tabToAndEnter(page.locator("#approve"));

    assertThat(verdict()).hasText(SHIPPED);
    assertThat(verdict()).isFocused();
    assertThat(api.version(source)).isEqualTo(2);
  }

  @Test
  void aReviewArrivesWithoutWipingTheReasonThatIsBeingTyped() {
    String source = Tools.add(api, Tools.NAMES);
    String id = Tools.breakWith(api, source, Tools.redesigned(Tools.NAMES));
    open("/repairs/" + id);
    assertThat(page.locator("#review")).containsText("no model has reviewed it");
    page.getByLabel("Reason for rejecting").fill("Wait for the new site");

    rig.store()
        .run(change -> {
          Repair repair = change.repair(id);
          change.put(
              Tables.REVIEWS,
              new Review(
                  id,
                  source,
                  repair.proposal().patch().sha256(),
                  "reviewer",
                  "One selector changed.",
                  change.now()));
          change.log(repair, Event.Kind.REVIEWED, "The review is in.", null);
        });
    assertThat(page.locator("#review")).containsText("One selector changed.");
    click("Reject");

    assertThat(page.locator(".verdict")).containsText("Wait for the new site");
    assertThat(rig.store().repair(id).state()).isEqualTo(State.REJECTED);
  }

  @Test
  void aPersonsOwnPatchFacesTheProofAndKeepsItsText() {
    String source = Tools.add(api, Tools.NAMES);
    open("/repairs/" + Tools.breakWith(api, source, Tools.redesigned(Tools.NAMES)));
    String wrong = Tools.PARSER.replace(".maker", ".name");
    String right = "// By hand.\n" + Tools.PARSER.replace(".maker", ".brand");
    page.getByText("Write your own fix").click();

    page.locator("#own-parser").fill(wrong);
    click("Prove this parser");
    assertThat(page.locator("#verdict .note")).containsText("the earlier fix stands");
    assertThat(page.locator("#own-parser")).hasValue(wrong);
    page.locator("#own-parser").fill(right);
    click("Prove this parser");

    assertThat(page.locator(".verdict")).containsText("Written by operator");
    Path download =
        page.waitForDownload(() -> page.getByText("Download the parser").click()).path();
    assertThat(download).hasContent(right);
  }

  @Test
  void scrapedMarkupStaysTextAndAStoredPageRunsAndLoadsNothing() throws IOException {
    AtomicInteger calls = new AtomicInteger();
    HttpServer listener =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    listener.createContext(
        "/",
        exchange -> {
          calls.incrementAndGet();
          exchange.close();
        });
    listener.start();
    try {
      showMarkup("http://127.0.0.1:%d/".formatted(listener.getAddress().getPort()));
      assertThat(calls).hasValue(0);
    } finally {
      listener.stop(0);
    }
  }

  private void showMarkup(String listener) {
    List<String> names =
        Stream.of(
                "<img src=%s>",
                "</textarea><script src=%s></script>",
                "\"><b class=planted>%s</b>",
                "<p id=verdict hx-swap-oob=true>%s</p>")
            .map(name -> name.replace("%s", listener))
            .toList();
    String active =
        "<script>document.write('It ran')</script><img src=URL><link rel=stylesheet href=URL><iframe src=URL></iframe><meta http-equiv=refresh content='0;URL'>"
            .replace("URL", listener);
    String source = Tools.add(api, names);
    open("/repairs/" + Tools.breakWith(api, source, active + Tools.redesigned(names)));

    page.locator("#rows > summary").click();
    assertThat(page.getByLabel("Rows as repaired").locator("td:first-child"))
        .hasText(names.toArray(String[]::new));
    page.locator("#pages > summary").click();
    Locator stored = page.frameLocator("[title='The page that broke']").locator("body");
    assertThat(stored).containsText(names.getFirst());
    assertThat(stored).not().containsText("It ran");
    click("Approve and ship");
    assertThat(verdict()).hasText(SHIPPED);
    assertThat(page.locator("main :is(img, script, .planted)")).hasCount(0);
    page.navigate(api.address() + "/sources/" + source);
    assertThat(page.locator("#records td:first-child")).hasText(names.toArray(String[]::new));
  }

  private void open(String path) {
    page.navigate(rig.stack().signInLink(path));
    page.waitForURL(api.address() + path);
  }

  private void click(String button) {
    page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(button).setExact(true))
        .click();
  }

  private void tabToAndEnter(Locator target) {
    for (int stop = 0; stop < 40 && target.and(page.locator(":focus")).count() == 0; stop++) {
      page.keyboard().press("Tab");
    }
    assertThat(target).isFocused();
    page.keyboard().press("Enter");
    page.waitForLoadState();
  }

  private Locator verdict() {
    return page.locator(".verdict h2");
  }
}
