package dev.patchwright.browser.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.fetch.Request;
import dev.patchwright.fauxpost.Fauxpost;
import org.junit.jupiter.api.Test;

class PortalTest extends BrowserFixture {
  private static final int RUNS = Integer.getInteger("patchwright.portal.runs", 3);

  @Test
  void thePortalsStepsPassEveryTimeWithNoModelCall() {
    try (Fauxpost portal = Fauxpost.start()) {
      allowed.add(portal.hostAndPort());
      for (int run = 1; run <= RUNS; run++) {
        var browsed =
            browse(
                Request.get("http://" + portal.hostAndPort() + "/portal"),
                """
                {overlay: '#overlay', self_healing: true, steps: [
                  {click: '#menu-search', hover: '#menu'},
                  {fill: '#keyword', value: 'e'},
                  {select: '#location', value: 'All'},
                  {click: '#search', popup: true},
                  {dialog: 'Export these postings'},
                  {download: '#export', type: 'pdf', min_size: 500}]}
                """);

        assertThat(html(browsed)).contains("id=\"results\"");
        assertThat(browsed.page().url()).contains("/portal/results?keyword=e");
        assertThat(blobs.get(browsed.run().downloads().getFirst().content()).utf8())
            .startsWith("%PDF-");
        assertThat(portal.postbacks())
            .as("one for the choice, one for the search")
            .isEqualTo(2 * run);
      }
      assertThat(portal.exports()).as("some were error pages").isGreaterThan(RUNS);
      assertThat(sightings).isEmpty();
    }
  }
}
