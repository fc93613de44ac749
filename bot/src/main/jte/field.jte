@import java.util.List
@import usher.backtest.Baselines
@import usher.backtest.FieldScore
@import usher.chart.Chart
@import usher.score.Estimate
@import usher.score.Numbers
@import usher.scorecard.AccuracyRow
@param FieldScore field
@param List<Chart> charts
<section>
  <h2>${field.question().title()}</h2>
  <div class="scroll">
    <table class="accuracy">
      <thead>
        <tr>
          <th scope="col">Accuracy</th>
          <th scope="col">Reports</th>
          @for(String heading : AccuracyRow.headings(field))<th scope="col">${heading}</th>@endfor
        </tr>
      </thead>
      <tbody>
        @for(AccuracyRow row : AccuracyRow.of(field))
          <tr class="${row.baseline() ? "beside" : "lead"}">
            @if(row.baseline())
              <th scope="row">Baseline: ${Baselines.name(field.question())}</th><td></td>
            @else
              <th scope="row">Usher${row.crashes() ? ", on crashes alone" : ""}</th><td>${Numbers.count(row.reports())}</td>
            @endif
            @for(Estimate figure : row.figures())
              <td>${Numbers.score(figure.value())} <small>${Numbers.score(figure.low())}&ndash;${Numbers.score(figure.high())}</small></td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @if(!charts.isEmpty())
    <div class="charts">
      @for(Chart chart : charts)
        @template.chart(chart = chart)
      @endfor
    </div>
  @endif
</section>
