<style>
@raw
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --ink: #1a1f27; --soft: #59626f; --rule: #e2e5ea;
  --first: #2463d1; --second: #c25a0a; --third: #8a45b8; --quiet: #858e9b;
  --good: #17753f; --fair: #946200; --bad: #ba2d2d;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111418; --card: #1a1e24; --ink: #e7eaee; --soft: #9da7b4; --rule: #2d333c;
    --first: #6ea5ff; --second: #f2a257; --third: #cd9bf0; --quiet: #7d8794;
    --good: #5ecb8a; --fair: #e3b74e; --bad: #ff8a84;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 72rem; margin: 0 auto; padding: 2.5rem 1.25rem 3rem;
  background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, Inter, sans-serif;
}
h1, h2, p, ul, dl, dd, figure { margin: 0; }
h1 { font-size: 1.75rem; line-height: 1.25; letter-spacing: -.02em; overflow-wrap: anywhere; }
h2 { font-size: 1.15rem; letter-spacing: -.01em; }
header { margin-bottom: 1.5rem; }
header p { margin-top: .35rem; }
header p, .note { color: var(--soft); }
code { padding: .15em .45em; border-radius: 4px; background: var(--page); font: .9em ui-monospace, monospace; }
section {
  display: flex; flex-direction: column; gap: .75rem; min-width: 0; margin-bottom: 1rem; padding: 1.25rem 1.5rem;
  border: 1px solid var(--rule); border-radius: 10px; background: var(--card); break-inside: avoid;
}
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 1rem; }
.verdict { gap: .4rem; }
.verdict h2 { font-size: 1.5rem; line-height: 1.25; }
.good { color: var(--good); }
.fair { color: var(--fair); }
.bad { color: var(--bad); }
.points { display: grid; gap: .4rem; padding-left: 1.1rem; }
.terms { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); gap: .9rem 2rem; }
.terms dt { font-weight: 600; }
.terms dd { color: var(--soft); }

.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem 0 .4rem 1rem; border-top: 1px solid var(--rule); text-align: right; white-space: nowrap; }
th:first-child { padding-left: 0; text-align: left; white-space: normal; }
thead th { border-top: 0; color: var(--soft); font-size: .85rem; font-weight: 500; }
tbody th { font-weight: 500; }
td small { margin-left: .3rem; color: var(--soft); font-size: .8rem; font-weight: 400; }
.accuracy thead th:nth-child(2) { width: 8%; }
.accuracy thead th:nth-child(n+3) { width: 14.5%; }
.lead > * { font-weight: 600; }
.beside > * { padding-top: 0; border-top: 0; color: var(--soft); font-weight: 400; }

.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr)); gap: 1.5rem; margin-top: .5rem; }
.chart figcaption { margin-bottom: .4rem; font-size: .9rem; font-weight: 600; }
.chart > svg { display: block; width: 100%; max-width: 28rem; }
.chart text { fill: var(--soft); font-size: 11px; }
.chart path { fill: none; stroke-linecap: round; stroke-linejoin: round; }
.chart .grid { stroke: var(--rule); }
.chart .guide { stroke: var(--soft); stroke-dasharray: 2 4; }
.chart .line { stroke: currentColor; stroke-width: 2; }
.chart .band { fill: currentColor; opacity: .14; }
.chart .dot { fill: currentColor; stroke: currentColor; }
.chart .ring { fill: var(--card); stroke: currentColor; stroke-width: 2; }
.first { color: var(--first); }
.second { color: var(--second); }
.third { color: var(--third); }
.quiet { color: var(--quiet); }
.legend { margin-top: .4rem; padding: 0; color: var(--soft); font-size: .8rem; list-style: none; }
.legend li { display: flex; gap: .5rem; }
.legend svg { flex: none; width: 20px; height: 1.5em; }
@media (max-width: 32rem) {
  body { padding: 1.25rem .6rem; font-size: 14px; }
  section { padding: 1rem .85rem; }
  th, td { padding-left: .6rem; }
  td small { display: block; margin: 0; font-size: .65rem; }
}
@endraw
</style>
