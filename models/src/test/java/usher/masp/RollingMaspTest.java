package usher.masp;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import usher.report.Field;
import usher.report.Report;
import usher.report.SeverityScale.Side;

class RollingMaspTest {
  @Test
  void onlyLaterReportsAreScoredByWhatAReportTaught() {
    RollingMasp masp = new RollingMasp();
    for (int id = 0; id < 200; id++) {
      masp.file(report(id), 0);
      masp.rate("" + id, id % 2 == 0 ? Side.SEVERE : Side.MILD);
    }

    assertThat(masp.severe(report(198), 0)).isEqualTo(0.5);
    assertThat(masp.severe(report(200), 0)).isGreaterThan(0.9);
    assertThat(masp.severe(report(201), 0)).isLessThan(0.1);
  }

  private static Report report(int id) {
    return Report.builder("" + id, Instant.ofEpochSecond(id))
        .set(Field.SUMMARY, id % 2 == 0 ? "menu crash" : "menu typo")
        .build();
  }
}
