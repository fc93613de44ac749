@import usher.backtest.Actions
@import usher.scorecard.Phrases
@param Actions actions
@param double wanted
<td>${Phrases.share(actions)}</td>
<td class="${actions.held(wanted) ? "good" : actions.canBeJudged() ? "bad" : "note"}">${Phrases.precision(actions)}</td>
