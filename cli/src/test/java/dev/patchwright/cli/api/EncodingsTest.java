package dev.patchwright.cli.api;

import static dev.patchwright.cli.rig.Api.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.cli.rig.Shell;
import dev.patchwright.core.Ids;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A site in Windows-1250 that does not say so. */
class EncodingsTest {
  private static final String PARSER =
      "function parse($) { return $('li').toArray().map((item) => ({ city: $(item).text(), zip: $(item).attr('data-zip') })); }";

  private final Rig rig = Rig.shared();
  private final Api api = rig.api();
  private final String name = "cities-" + Ids.next();
  private volatile String lastCity = "Łódź";
  private volatile String type = "text/html";
  private volatile Charset charset = Charset.forName("windows-1250");
  private volatile String item = "li";
  private HttpServer site;
  private String url;

  @BeforeEach
  void serve() throws IOException {
    site = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    site.createContext("/cities", this::answer);
    site.start();
    String host = "127.0.0.1:" + site.getAddress().getPort();
    rig.allow(host);
    url = "http://" + host + "/cities";
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String etag = "\"%d\"".formatted(lastCity.hashCode());
      exchange.getResponseHeaders().add("ETag", etag);
      exchange.getResponseHeaders().add("Content-Type", type);
      if (etag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
        exchange.sendResponseHeaders(304, -1);
        return;
      }
      exchange.sendResponseHeaders(200, 0);
      exchange.getResponseBody().write(page(lastCity));
    }
  }

  private byte[] page(String city) {
    return "<ul><li data-zip=45-001>Opole</li><li data-zip=26-600>Radom</li><li data-zip=20-001>Lublin</li><li data-zip=90-001>%s</li></ul>"
        .formatted(city)
        .replace("<li", "<" + item)
        .replace("</li", "</" + item)
        .getBytes(charset);
  }

  @AfterEach
  void stop() {
    site.stop(0);
  }

  private Api.Reply post(String path, Object... more) {
    return api.post(
        path,
        ObjectArrays.concat(
            new Object[] {"name", name, "url", url, "parser", file(PARSER)}, more, Object.class));
  }

  @Test
  void nothingStartsFromLostCharacters() {
    byte[] plain = file("city\nOpole\nRadom\n");
    byte[] accented = file("city\nOpole\nŁódź\n");

    assertThat(
            List.of(
                post("/api/sources"),
                post("/api/learn", "examples", plain),
                post("/api/learn", "examples", accented),
                post("/api/verify", "examples", plain)))
        .allSatisfy(
            reply -> assertThat(reply.expect(422).text("detail")).contains("not UTF-8", "charset"));

    assertThat(
            post("/api/learn", "examples", plain, "charset", "cp1250")
                .expect(200)
                .text("records/3/city"))
        .isEqualTo("Łódź");
    post("/api/sources", "charset", "cp1250").expect(201);
    lastCity = "Gdańsk";
    assertThat(api.post("/api/sources/" + name + "/checks").text("records/3/city"))
        .isEqualTo("Gdańsk");
  }

  @Test
  void aHeaderThatWronglySaysUtf8IsNotBelieved() {
    type = "text/html; charset=utf-8";
    assertThat(post("/api/sources").expect(422).text("detail")).contains("not UTF-8");
  }

  @Test
  void theCharsetHoldsForPushedPagesAndUntilTheSiteMovesToUtf8() {
    post("/api/sources", "charset", "cp1250").expect(201);
    String checks = "/api/sources/" + name + "/checks";

    assertThat(api.post(checks, "page", page("Toruń")).text("records/3/city")).isEqualTo("Toruń");

    charset = StandardCharsets.UTF_8;
    lastCity = "Gdańsk";
    assertThat(api.post(checks).text("records/3/city")).isEqualTo("Gdańsk");
  }

  @Test
  void noPatchIsProvenOnLostCharacters() {
    lastCity = "Kielce";
    post("/api/sources").expect(201);
    lastCity = "Łódź";
    item = "dd";

    Api.Reply check = api.post("/api/sources/" + name + "/checks");
    assertThat(check.text("outcome")).as(check.body()).isEqualTo("drifted");
    Api.Reply repair = api.settled(check.text("repair"));
    assertThat(repair.text("patch")).isNull();
    assertThat(repair.text("reason")).contains("not UTF-8");
  }

  @Test
  void aFirstAccentHoldsTheRecordsBackUntilTheCharsetIsGiven(@TempDir Path folder)
      throws IOException {
    lastCity = "Kielce";
    post("/api/sources").expect(201);
    lastCity = "Łódź";

    Api.Reply held = api.post("/api/sources/" + name + "/checks");
    assertThat(held.text("outcome")).isEqualTo("blocked");
    assertThat(held.text("reason")).contains("not UTF-8", "charset");
    assertThat(api.records(name).findValuesAsText("city")).endsWith("Kielce");

    Files.writeString(
        folder.resolve(name + ".yaml"), "url: %s\ncharset: windows-1250\n".formatted(url));
    Files.writeString(folder.resolve(name + ".js"), PARSER);
    assertThat(Shell.run("apply", folder.toString(), "--data", rig.data().toString()).exit())
        .isZero();

    assertThat(api.post("/api/sources/" + name + "/checks").text("outcome")).isEqualTo("healthy");
    assertThat(api.records(name).findValuesAsText("city")).endsWith("Łódź");
  }
}
