@import usher.chart.Chart
@param Chart chart
<figure class="chart">
  <figcaption>${chart.title()}</figcaption>
  <svg viewBox="0 0 ${Chart.WIDTH} ${Chart.HEIGHT}" role="img" aria-label="${chart.title()}">
    @for(Chart.Shape shape : chart.shapes())
      <path class="${shape.style()}" d="${shape.path()}">@if(!shape.tip().isEmpty())<title>${shape.tip()}</title>@endif</path>
    @endfor
    @for(Chart.Label label : chart.labels())
      <text text-anchor="${label.anchor()}" transform="${label.transform()}">${label.text()}</text>
    @endfor
  </svg>
  <ul class="legend">
    @for(Chart.Key key : chart.legend())
      <li><svg viewBox="0 0 20 12" aria-hidden="true"><path class="${key.sample().style()}" d="${key.sample().path()}"></path></svg>${key.text()}</li>
    @endfor
  </ul>
</figure>
