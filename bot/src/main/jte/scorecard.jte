@import java.util.List
@import usher.backtest.FieldScore
@import usher.backtest.Scorecard
@import usher.backtest.Shortfalls
@import usher.backtest.Verdict
@import usher.score.Numbers
@import usher.scorecard.Phrases
@param usher.scorecard.ScorecardPage page
!{Scorecard card = page.card(); Verdict verdict = Verdict.of(card); List<String> shortfalls = Shortfalls.of(card);}<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
  <title>Usher's backtest of ${page.name()}</title>
  @template.style()
</head>
<body>
<header>
  <h1>How Usher would have done on ${page.name()}</h1>
  <p>${Phrases.scope(card)} Each was answered with only what was known when it arrived.</p>
</header>
<main>
  <section class="verdict">
    <h2 class="${switch (verdict.trust()) { case SET -> "good"; case SUGGEST -> "fair"; case NONE -> "bad"; }}">${verdict.trust().advice()}</h2>
    <p>${verdict.reason()}</p>
    <p class="note">In the project's configuration:@for(String setting : verdict.settings()) <code>${setting}</code>@endfor</p>
  </section>

  <div class="pair">
    <section>
      <h2>What it would have done</h2>
      <div class="scroll">
        <table>
          <thead>
            <tr><th scope="col">Field</th><th scope="col">Changed</th><th scope="col">Right</th><th scope="col">Suggested</th><th scope="col">Right</th></tr>
          </thead>
          <tbody>
            @for(FieldScore field : card.fields())
              <tr>
                <th scope="row">${field.question().title()}</th>
                @template.actions(actions = field.set(), wanted = card.policy().setPrecision())
                @template.actions(actions = field.suggested(), wanted = card.policy().suggestPrecision())
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
      <p><strong>${Phrases.comments(card)}</strong></p>
      <p class="note">Shares are of all reports. Right is among those with a known outcome. ${Phrases.wanted(card)}</p>
    </section>
    @if(!shortfalls.isEmpty())
      <section>
        <h2>What it cannot yet do</h2>
        <ul class="points">
          @for(String shortfall : shortfalls)<li>${shortfall}</li>@endfor
        </ul>
      </section>
    @endif
  </div>

  @for(FieldScore field : card.fields())
    @if(field.accuracy().isPresent())
      @template.field(field = field, charts = page.charts(field))
    @endif
  @endfor

  <section>
    <h2>How to read this</h2>
    <dl class="terms">
      <div><dt>Top 1, 5, 10 and MRR</dt><dd>How often the right answer was among the first so many, and the mean of one over its place.</dd></div>
      <div><dt>Severe AP and AUC</dt><dd>How well the severe reports were ranked above all others, and the chance that one was ranked above a mild one.</dd></div>
      <div><dt>Ranges and bands</dt><dd>95% intervals. A figure needs ${Numbers.count(Scorecard.FEWEST_TO_JUDGE)} reports with a known outcome.</dd></div>
      <div><dt>Precision against coverage</dt><dd>A line shows every threshold in hindsight. Its marks show where Usher's own, chosen beforehand, put it. They can lie off the line, because thresholds move with each training.</dd></div>
      <div><dt>Calibration</dt><dd>Above the dashes Usher was right more often than it said; below them, less often.</dd></div>
      <div><dt>What is left out</dt><dd>Live, Usher also holds back where a person got there first, and for caps, absences and rules of single components.</dd></div>
    </dl>
  </section>
</main>
</body>
</html>
