package dev.patchwright.core.browse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.fetch.Request;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrowsingTest {
  private static Browsing read(String json) {
    return Browsing.read(Json.read(json.replace('\'', '"'), JsonNode.class));
  }

  @Test
  void everyStepIsStoredAsItWasWritten() {
    String steps =
        """
        [{'goto':'/a'},{'click':'a','hover':'#menu','popup':true,'name':'Open','overlay':'#wait','timeout':'1m'},\
        {'fill':'b','value':'${KEY}','origin':'https://sso.test'},{'select':'c','value':'Oslo','optional':true},\
        {'wait':'d','gone':true},{'wait':'2s'},{'scroll':'bottom','times':5},{'scroll':'e'},\
        {'dialog':'Sure?','value':'x','answer':'dismiss'},{'download':'f','type':'pdf','min_size':9,'max_size':1024}]\
        """;
    Browsing browsing = read(steps);

    assertThat(Json.write(browsing.steps())).isEqualTo(steps.replace('\'', '"'));
    assertThat(Json.read(Json.write(browsing), Browsing.class)).isEqualTo(browsing);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [{'clik': 'a'}]                        | Did you mean "click"?
          [{'wait': 'a'}, {'click': null}]       | Step 2: "click" needs a text
          [{'click': 'a', 'popop': true}]        | Did you mean "popup"?
          [{'click': 'a', 'fill': 'b'}]          | click and fill
          [{'fill': 'a'}]                        | "value" needs a text
          [{'goto': 'file:///notes.txt'}]        | not a web address
          [{'goto': '/?key=${KEY}'}]             | may name a secret
          [{'click': 'a', 'timeout': '2h'}]      | may take 10m
          [{'download': 'a', 'max_size': '1GB'}] | up to 200MB
          [{'dialog': 'Sure?'}]                  | Put it before
          {'steps': [], 'selfhealing': true}     | Did you mean "self_healing"?
          'click'                                | must be a list
          """)
  void aMistakeIsNamed(String steps, String message) {
    assertThatThrownBy(() -> read(steps)).isInstanceOf(Refusal.class).hasMessageContaining(message);
  }

  @Test
  void stepsThatMaySaveRunAgainOnlyWhereMarkedRepeatable() {
    assertThat(read("[{'wait': 'a'}, {'scroll': 'bottom'}]").mayRunAgain()).isTrue();
    assertThat(read("[{'click': 'a'}]").mayRunAgain()).isFalse();
    assertThat(read("{'steps': [{'click': 'a'}], 'repeatable': true}").mayRunAgain()).isTrue();
  }

  @Test
  void aSecretInAStepIsACredential() {
    Request request = Request.get("https://x.test/");

    assertThat(request.withBrowsing(read("[{'fill': 'a', 'value': 'x'}]")).carriesCredentials())
        .isFalse();
    assertThat(request.withBrowsing(read("[{'fill': 'a', 'value': '${X}'}]")).carriesCredentials())
        .isTrue();
  }

  @Test
  void failuresWithOneCauseAreOneGroup() {
    List<BrowserRun> runs =
        List.of(failed("b", 3, "Covered."), failed("a", 2, "Gone."), failed("a", 1, "Covered."));

    assertThat(FailureGroup.of(runs))
        .containsExactly(
            new FailureGroup(
                "x.test", "Covered.", 2, List.of("a", "b"), runs.get(2).at(), runs.get(0)),
            new FailureGroup("x.test", "Gone.", 1, List.of("a"), runs.get(1).at(), runs.get(1)));
  }

  private static BrowserRun failed(String source, int step, String cause) {
    StepFailure failure = new StepFailure(step, "click", "x.test", cause, false, null);
    return new BrowserRun(
        "id",
        source,
        "check",
        Instant.ofEpochSecond(step),
        List.of(),
        failure,
        List.of(),
        List.of());
  }
}
