// Everything printed fits 186 × 250 mm, which is inside the margins of both A4 and Letter.
export const STYLE = `
@page { margin: 16mm 17mm 18mm; @bottom-center { content: 'Spoilers · ' counter(page); font: 9pt Kit, serif; color: #6a5f55 } }
@page handout { margin: 12mm; @bottom-center { content: none } }
* { box-sizing: border-box }
html { --ink: #221c18; --muted: #6a5f55; --rule: #d8cfc2; --red: #8d2024; font: 13.5pt/1.4 Kit, Georgia, serif; color: var(--ink); background: #ece5d8; print-color-adjust: exact }
body { max-width: 216mm; margin: 2rem auto; padding: 16mm clamp(1rem, 6vw, 17mm); background: #fff; box-shadow: 0 2px 24px #3a2a1422; overflow-wrap: break-word }
.symbols { position: absolute }
.seal { width: 3.2rem; height: 3.2rem; color: var(--wax) }
a { color: var(--red); text-underline-offset: .15em; text-decoration-thickness: 1px }
header { margin-bottom: 2rem; padding-bottom: 1.2rem; border-bottom: 3px double var(--rule); text-align: center }
header p { margin: .2rem auto }
h1, h2, h3, h4 { font-weight: 400; line-height: 1.15; break-after: avoid }
h1 { margin: .2rem 0; font-size: 2.4rem }
h2 { display: flex; gap: 1rem; align-items: baseline; justify-content: space-between; margin: 2.4rem 0 .8rem; padding-bottom: .3rem; border-bottom: 1px solid var(--ink); font-size: 1.55rem }
h2 code { flex: none; color: var(--red); font-size: .95rem }
h3 { margin: 1.3rem 0 .4rem; color: var(--red); font-size: 1.15rem; font-style: italic }
p { margin: .5em 0; orphans: 2; widows: 2 }
.eyebrow, th, .label { color: var(--muted); font-size: .72rem; font-weight: 400; letter-spacing: .1em; text-transform: uppercase }
.eyebrow a { color: inherit }
.game { font-size: 1.2rem; font-style: italic }
.about { max-width: 34rem; text-wrap: balance }
.about, .aside, .caption { color: var(--muted) }
.aside, .caption { font-size: .88rem }
.caption { display: block; font-style: italic }
code { font: 600 .84em 'DejaVu Sans Mono', Menlo, Consolas, monospace; letter-spacing: .07em }
kbd { padding: .05em .35em; border: 1px solid var(--rule); border-radius: 3px; font: .82em 'DejaVu Sans Mono', Menlo, Consolas, monospace; overflow-wrap: anywhere }
table { width: 100%; margin: .6rem 0; border-collapse: collapse; font-variant-numeric: lining-nums tabular-nums }
th, td { padding: .28em .7em .28em 0; border-bottom: 1px solid var(--rule); text-align: start; vertical-align: baseline }
td code { white-space: nowrap }
tr, li, figure, img, .pinned, .puzzle, .month { break-inside: avoid }
ol, ul { margin: .4em 0; padding-inline-start: 1.7em }
li { margin: .25em 0 }
li::marker { color: var(--red) }
.days { font-size: .88rem }
.days td:first-child { white-space: nowrap }

.papers-list { padding: 0; list-style: none }
.papers-list li { margin: 0; padding: .8rem 0; border-bottom: 1px solid var(--rule) }
.papers-list a { display: block; font-size: 1.35rem }
.month ol { display: grid; grid-template-columns: repeat(7, minmax(0, 1fr)); gap: 1px; padding: 1px; list-style: none }
.month li { grid-column: var(--column); margin: 0; padding: .15em .2em .3em; outline: 1px solid var(--rule); text-align: center; line-height: 1.25 }
.month .aside { display: block; font-size: .75rem }
.month a { text-decoration: none }
.contents { columns: 15rem; margin-bottom: 1rem; padding: 0; list-style: none }
.contents li { margin: 0; padding: .12em 0 }
.contents code { margin-inline-end: .5em }
.contents a { text-decoration: none }
.outcome { break-after: avoid }
.ending .passage img { max-height: 45mm }
.ending .passage * { padding: 0 !important; text-align: start !important }

.puzzle { margin: .7rem 0; padding-inline-start: .9rem; border-inline-start: 2px solid var(--rule) }
.puzzle p, .puzzle .passage { margin: .2em 0 }
.node { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: 0 1rem; margin: .55rem 0 }
.node > .id { padding-top: .25em; color: var(--muted); font-size: .75rem; text-align: end; overflow-wrap: anywhere }
.node > div > :first-child, .passage > :first-child { margin-top: 0 }
.passage > :last-child { margin-bottom: 0 }
.node .label { display: block; margin-top: .4rem; break-after: avoid }
.options .passage, .options .passage > p:only-child { display: inline }
/* A chapter is coloured for its theme, and must be legible here on white. */
.passage { contain: paint }
.passage, .passage :not(svg, svg *, .caption) { color: inherit !important; background-color: transparent !important; text-shadow: none !important }
.passage :is(h1, h2, h3) { display: block; margin: .3em 0; padding: 0; border: 0; font-size: 1.3rem }
.passage :is(img, video, svg), .pinned img { max-width: 100% !important; max-height: 75mm; width: auto; height: auto; object-fit: contain; vertical-align: middle }
.passage pre { white-space: pre-wrap }
.passage hr { border: 0; border-top: 1px solid var(--rule) }
.pinned { position: relative; width: fit-content; max-width: 100%; margin: .4rem 0 }
.pinned img { display: block }
.pin { position: absolute; min-width: 1.5em; border: 1.5px solid #fff; border-radius: 1em; color: #fff; background: var(--red); font: 600 8.5pt/1.3 sans-serif; text-align: center; translate: -50% -50% }

.sheet { display: grid; grid-template-columns: repeat(auto-fit, min(100%, 90mm)); justify-content: center; margin-bottom: 10mm }
.card { position: relative; display: grid; grid-template: auto 1fr auto / minmax(0, 1fr) auto; gap: 0 2.5mm; align-items: center; height: 61mm; padding: 7mm 7.5mm 6.5mm; outline: .2mm dashed #aaa; outline-offset: -.1mm; text-align: center; font-size: 11pt; line-height: 1.15 }
.card::before { content: ''; position: absolute; inset: 3.5mm; border: .9mm double var(--wax); pointer-events: none }
.card p { margin: 0 }
.card .name, .card .address { grid-column: 1 / -1; overflow: hidden }
.card .name { max-height: 12.4mm; font-size: 15pt; font-style: italic }
.card .name.long { font-size: 10pt }
.card .seal { width: 11mm; height: 11mm }
.card .when { color: var(--muted); font-size: 9.5pt }
.card .letters { margin-top: 1mm; font: 400 calc(var(--room, 41mm) / var(--letters))/1.05 Kit, Georgia, serif; letter-spacing: .07em; overflow-wrap: normal }
.card.plain { --room: 56mm; gap: 0; padding-block: 10mm 9mm }
.card .qr { display: block; width: 29mm; height: 29mm }
.card .address { max-height: 6.6mm; color: var(--muted); font-size: 8pt; overflow-wrap: anywhere }

@media screen and (max-width: 40rem) {
  table { font-size: .85rem }
  h2 { flex-wrap: wrap; gap: .2rem 1rem }
  body { margin: 0; padding-block: 1.5rem }
  .month ol { grid-template-columns: repeat(3, minmax(0, 1fr)) }
  .month li { grid-column: auto }
  .node { display: block }
  .node > .id { text-align: start }
}
@media print {
  html { font-size: 11.5pt; background: none }
  body { max-width: none; margin: 0; padding: 0; box-shadow: none }
  a { color: inherit; text-decoration: none }
  .handout body { page: handout }
  .handout header, audio { display: none }
  .sheet { grid-template-columns: 90mm 90mm; margin: 0; padding-top: 1mm; break-inside: avoid }
  .sheet + .sheet { break-before: page }
}
`;
