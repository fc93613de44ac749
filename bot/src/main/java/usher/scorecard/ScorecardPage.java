package usher.scorecard;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.List;
import usher.backtest.FieldScore;
import usher.backtest.Scorecard;
import usher.chart.Chart;

/**
 * A scorecard as one page that needs no other file.
 *
 * @param name of the project, or of the history files
 */
public record ScorecardPage(String name, Scorecard card) {
  public String html() {
    StringOutput html = new StringOutput();
    TemplateEngine engine = TemplateEngine.createPrecompiled(ContentType.Html);
    engine.render("scorecard.jte", this, html);
    return html.toString();
  }

  public List<Chart> charts(FieldScore field) {
    return new FieldCharts(card, field).all();
  }
}
