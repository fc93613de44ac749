package usher.tracker.bugzilla;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.time.Clock;
import java.util.Map;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import usher.tracker.Connection;
import usher.tracker.Connector;

/** Mozilla's and Red Hat's ways of signing in, as made-up replies. */
class IntroductionTest {
  private static final String STRANGER = "{'error':true,'code':410,'message':'You must log in.'}";

  private final MockWebServer server = new MockWebServer();
  private final Connector bugzilla = new BugzillaConnector();
  private Connection given;

  @BeforeEach
  void start() throws IOException {
    server.start(InetAddress.getLoopbackAddress(), 0);
    given =
        new Connection(
            server.url("/").uri(),
            "",
            () -> "s3cret",
            null,
            null,
            1000,
            Map.of(),
            Clock.systemUTC());
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private void answer(int status, String json) {
    server.enqueue(new MockResponse.Builder().code(status).body(json.replace('\'', '"')).build());
  }

  @Test
  void recognisingSendsNoKey() throws InterruptedException {
    answer(200, "{'version':'20260801.1'}");

    assertThat(bugzilla.recognise(given)).contains(given.url());
    RecordedRequest request = server.takeRequest();
    assertThat(request.getTarget() + request.getHeaders())
        .doesNotContainIgnoringCase("key")
        .doesNotContain("s3cret");
  }

  @Test
  void aSiteThatTakesAHeaderNeverGetsTheKeyInAnAddress() throws InterruptedException {
    answer(401, STRANGER);
    answer(200, "{'name':'usher@example.org'}");

    Connection found = bugzilla.introduce(given);

    assertThat(found.login()).isEqualTo("usher@example.org");
    assertThat(found.options()).isEqualTo(Map.of("key_in", "bearer"));
    assertThat(server.takeRequest().getTarget() + server.takeRequest().getTarget())
        .doesNotContain("s3cret");
  }

  @Test
  void aWrongKeyIsSentOnce() {
    answer(400, "{'error':true,'code':306,'message':'The API key is invalid.'}");
    answer(401, STRANGER);
    answer(401, STRANGER);

    assertThatThrownBy(() -> bugzilla.introduce(given)).hasMessageContaining("error 306");
    assertThat(server.getRequestCount()).isOne();
  }

  @ParameterizedTest
  @CsvSource({
    "http://bugs.example.org, true",
    "http://127.0.0.1.example.org, true",
    "http://localhost.example.org, true",
    "https://bugs.example.org, false",
    "http://LocalHost:8080, false",
    "http://[::1], false"
  })
  void plainHttpIsExposedUnlessItStaysOnThisMachine(URI url, boolean exposed) {
    assertThat(Connection.isExposed(url, null)).isEqualTo(exposed);
  }
}
