package dev.patchwright.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;
import org.jsoup.select.Elements;

/** Reads the pages and sends their forms as htmx would, where a real browser adds nothing. */
public final class Tab {
  private final Connection session =
      Jsoup.newSession()
          .proxy(java.net.Proxy.NO_PROXY)
          .ignoreContentType(true)
          .ignoreHttpErrors(true)
          .timeout(0);
  private final String address;

  public Tab(String address, String token) throws IOException {
    this.address = address;
    session.newRequest(address + "/sign-in").data("token", token).post();
  }

  public Document open(String path) throws IOException {
    Connection.Response reply = session.newRequest(address + path).execute();
    assertThat(reply.statusCode()).as(path).isEqualTo(200);
    return reply.parse();
  }

  /** Sends the button's form as it stands, and returns the path that the page would go on to. */
  public String click(Document page, String button) throws IOException {
    Element sender =
        page.expectFirst("button:matches(^%s$)".formatted(button)).closest("[hx-post]");
    Connection.Response reply =
        session
            .newRequest(address + sender.attr("hx-post"))
            .method(Connection.Method.POST)
            .header("X-CSRF-Token", page.expectFirst("[data-csrf]").attr("data-csrf"))
            .data(sender instanceof FormElement form ? form.formData() : List.of())
            .execute();
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(204);
    return reply.header("HX-Redirect");
  }

  public static void choose(Document page, String select, String option) {
    Elements options =
        page.select("select[name=%s] option".formatted(select)).removeAttr("selected");
    options.expectFirst(":matches(^%s$)".formatted(option)).attr("selected", true);
  }
}
