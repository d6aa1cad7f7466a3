export const STYLE = `
:root { --paper: #f5efe3; --card: #fffcf5; --ink: #2a211c; --muted: #6b5d52; --rule: #ddd1bc; --wax: #8e1f26; }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 74rem; padding: 2.5rem 1rem 4rem; background: var(--paper); color: var(--ink);
  font: 16px/1.45 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif; overflow-wrap: anywhere; }
h1 { margin: .1em 0; font-size: clamp(1.9rem, 6vw, 2.8rem); line-height: 1.1; font-weight: 600; }
h2 { margin: 2.5rem 0 .5rem; padding-bottom: .3rem; border-bottom: 1px solid var(--rule); font-size: 1.35rem; font-weight: 600; }
h3, p, figure, dl, dd { margin: 0; }
a { color: var(--wax); }
code { font: .85em ui-monospace, Menlo, Consolas, monospace; }
.over, dt, figcaption, .month h3, .day, .tag, svg text, summary, .scale { font-family: system-ui, sans-serif; }
.over { color: var(--wax); font-size: .75rem; font-weight: 600; letter-spacing: .09em; text-transform: uppercase; }
.aside { max-width: 46rem; color: var(--muted); }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .75rem; margin-top: 1.5rem; }
.figures p, article { background: var(--card); border: 1px solid var(--rule); border-radius: 8px; }
.figures p { padding: .8rem 1rem; color: var(--muted); font-size: .9rem; line-height: 1.25; }
.figures b { display: block; margin-bottom: .2rem; color: var(--ink); font-size: 1.4rem; font-weight: 600; }
.scale { display: flex; align-items: center; gap: .5rem; margin: .8rem 0 1.2rem; color: var(--muted); font-size: .8rem; }
.scale i { width: 10rem; height: .7rem; border-radius: 1rem; }
.months { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)); gap: 1.5rem; }
.month { display: grid; grid-template-columns: repeat(7, 1fr); gap: 3px; align-content: start; text-align: center; }
.month h3 { grid-column: 1 / -1; font-size: .95rem; text-align: left; }
.month abbr { color: var(--muted); font: .7rem system-ui, sans-serif; text-decoration: none; }
.variations { display: grid; grid-template-columns: repeat(auto-fill, minmax(2.8rem, 1fr)); gap: 3px; text-align: center; }
.day { padding: .35rem 0 .2rem; border-radius: 4px; color: #000; font-size: .85rem; line-height: 1; text-decoration: none; }
.day.dark { color: #fff; }
.day small { display: block; font-size: .7rem; }
.day:hover, .day:focus-visible { outline: 2px solid var(--ink); }
article { display: grid; grid-template-columns: minmax(0, 20rem) repeat(2, minmax(0, 1fr)); gap: 1rem 1.5rem; margin-top: 1rem; padding: 1.2rem;
  border-left: 6px solid var(--heat); scroll-margin: 1rem; content-visibility: auto; contain-intrinsic-size: auto 24rem; }
article:target { box-shadow: 0 0 0 2px var(--wax); }
article h3 { font-size: 1.3rem; font-weight: 600; line-height: 1.2; }
.tag { display: inline-block; margin: .5rem .3rem 0 0; padding: .1rem .55rem; border: 1px solid var(--rule); border-radius: 1rem; color: var(--muted); font-size: .75rem; }
dl { display: grid; grid-template-columns: repeat(4, auto); gap: .5rem; margin: .9rem 0; }
dt, figcaption { color: var(--muted); font-size: .72rem; }
dd { font-size: 1.1rem; }
summary { width: fit-content; padding: .4rem 0; color: var(--wax); font-size: .85rem; font-weight: 600; cursor: pointer; }
details p { margin-bottom: .3rem; font-size: .92rem; }
figure { text-align: center; }
figcaption { margin-bottom: .4rem; letter-spacing: .09em; text-transform: uppercase; }
svg { max-width: 100%; height: auto; overflow: visible; }
svg text { fill: var(--ink); font-size: 11px; text-anchor: middle; }
rect { fill: #efe6d3; stroke: #a8977d; }
.note rect { fill: #fff; }
.locked rect { fill: #d9d0c2; stroke: var(--ink); stroke-width: 2; }
.scene rect { fill: var(--wax); stroke: var(--wax); }
.scene text { fill: #fff; font-weight: 600; }
.way { stroke: #a8977d; stroke-width: 5; }
.way.hidden { stroke-width: 2; stroke-dasharray: 3 4; }
.thread { fill: none; stroke: var(--wax); stroke-width: 1.5; }
@media (max-width: 56rem) { article { grid-template-columns: minmax(0, 1fr); padding: 1rem .8rem; contain-intrinsic-size: auto 52rem; } }
@media print { article { break-inside: avoid; content-visibility: visible; } * { print-color-adjust: exact; } }
`;
