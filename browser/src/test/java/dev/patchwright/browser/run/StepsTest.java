package dev.patchwright.browser.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class StepsTest extends BrowserFixture {

  @Test
  void stepsFollowSlowPostbacksGrowingPagesAndWindowsThatClose() {
    site.page("/", "<a href=/list>list</a>")
        .page(
            "/list",
            """
            <button id=pick onclick="window.open('/picker')">pick</button>
            <button id=more onclick="fetch('/slow').then(r => r.text()).then(t => out.append(t))">more</button>
            <button id=name onclick="out.append(prompt('Your name?'))">name</button>
            <p id=out style="height: 2000px"></p>
            <script>
              let grown = 0;
              onscroll = () => {
                if (scrollY > 1000 + 1000 * grown && grown < 2) {
                  out.style.height = 3000 + 1000 * grown++ + 'px';
                  out.append('grown;');
                }
              };
            </script>
            """)
        .page(
            "/picker",
            "<button onclick=\"opener.out.append('picked;'); window.close()\">ok</button>")
        .on(
            "/slow",
            exchange -> {
              Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(700));
              Site.send(exchange, 200, "text/plain", "late;");
            });

    var browsed =
        browse(
            """
            [{goto: 'list'}, {click: '#pick'}, {click: 'text=ok'},
             {dialog: 'name?', value: 'Ada;'}, {click: '#name'},
             {scroll: 'bottom', times: 9}, {click: '#more'}]
            """);

    assertThat(html(browsed)).contains("picked;Ada;grown;grown;late;");
    assertThat(cleared).containsExactly(site.url(), site.url() + "list", site.url() + "picker");
  }

  @Test
  void stepsReachIntoTheSitesOwnFramesAndNoOthers() {
    allowed.add("advert.test:" + site.port());
    site.page(
            "/",
            "<iframe src='http://advert.test:%d/form'></iframe><iframe src=/form></iframe>"
                .formatted(site.port()))
        .page("/form", "<button onclick=\"top.document.body.append('pressed')\">go</button>");

    assertThat(html(browse("[{click: 'button'}]"))).contains("</iframe>pressed");
  }

  @Test
  void anUnexpectedDialogIsDismissedAndQuoted() {
    site.page(
        "/", "<button onclick=\"confirm('Delete all filings?') && fetch('/delete')\">go</button>");

    assertThat(failure(browse("[{click: 'button', name: 'Search'}]")))
        .isEqualTo(
            "Step 1 (Search) failed. A dialog that no step expects was dismissed: confirm \"Delete all filings?\".");
    assertThat(site.requestsFor("/delete")).isEmpty();
  }

  @Test
  void aFailureShowsTheActiveWindowAndNoSecret() throws IOException {
    site.page("/", "<a href=/login target=_blank>in</a>")
        .page(
            "/login",
            """
            <body style="background: #00f; margin: 0">
            <input id=pin style="width: 99px; height: 50px"><input id=password>
            <button onclick="alert('Wrong: ' + pin.value + ' ' + password.value)">go</button>
            """);

    var browsed =
        browse(
            """
            [{click: 'a', popup: true}, {fill: '#pin', value: '${PIN}'},
             {fill: '#password', value: '${PASSWORD}'}, {click: 'button'}]
            """);

    assertThat(failure(browsed)).contains("Wrong: ${PIN} ${PASSWORD}");
    assertThat(browsed.run().log())
        .noneMatch(line -> line.text().contains("horse") || line.text().contains(" 4711"));
    assertThat(pixel(browsed.run().screenshot(), 600, 400))
        .as("the new window")
        .isEqualTo(0x0000FF);
    assertThat(pixel(browsed.run().screenshot(), 20, 25)).as("the mask").isEqualTo(0xFF00FF);
  }

  @Test
  void aPageInAnEndlessLoopIsEnded() {
    site.page("/", "<button onclick='setTimeout(() => { for (;;); })'>go</button>");
    grace = Duration.ofSeconds(1);

    assertThat(failure(browse("[{click: 'button', timeout: '2s'}]")))
        .startsWith("Step 1 (click button) failed.");
  }

  @Test
  void aMissingSecretStopsTheRunBeforeItsFirstRequest() {
    site.page("/", "");

    assertThatThrownBy(() -> browse("[{click: 'a'}, {fill: 'input', value: '${UNSET_SECRET}'}]"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("Set UNSET_SECRET");
    assertThat(site.received).isEmpty();
  }
}
