package usher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracesCommandTest {
  private static final String TRACE =
      "java.io.IOException\r\n\tat p.Kiln.<init>(Native Method)\r\n";

  @Test
  void printsJsonWithNullsForStandardInput() {
    assertThat(Invocation.withInput(TRACE, "traces", "--json").out().strip())
        .isEqualTo("{\"frames\":[{\"function\":\"p.Kiln.<init>\",\"file\":null,\"line\":null}]}");
    assertThat(Invocation.withInput("", "traces", "--json").out().strip())
        .isEqualTo("{\"frames\":[]}");
  }

  @Test
  void showsTheTracesOfAFile(@TempDir Path folder) throws IOException {
    Invocation run =
        Invocation.of("traces", Files.writeString(folder.resolve("a.log"), "\ufeff" + TRACE));
    assertThat(run.status()).isZero();
    assertThat(run.out().lines()).startsWith("java.io.IOException (jvm)", "  p.Kiln.<init>");
  }

  @Test
  void namesAMissingFile(@TempDir Path folder) {
    Invocation run = Invocation.of("traces", folder.resolve("gone.log"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("gone.log");
  }
}
