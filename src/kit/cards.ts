// Cards go to players, so they name the game and the code, and never the chapter.
import { encode } from 'uqr';
import { directionOf } from '../build/page';
import { plural } from '../compile/problems';
import { STRINGS } from '../page/strings';
import { type Contents, linkTo, writeDate } from './contents';
import { type Markup, markup } from './markup';
import { type Page, SEAL } from './page';

const CARDS_ON_A_SHEET = 8;

/** A title longer than this needs smaller type to fit two lines. */
const LONG_TITLE = 60;

/** A code longer than this may take two lines. */
const LONG_CODE = 8;

interface Card {
  code: string;
  date?: string;
}

function qrCode(link: string): Markup {
  // The card's white space completes the quiet zone of four modules.
  const { data, size } = encode(link, { ecc: 'M', border: 2 });
  const rows = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join('').matchAll(/1+/g),
      (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`,
    ),
  );
  return markup`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="${link}" shape-rendering="crispEdges"><path d="${rows.join('')}"/></svg>`;
}

function card({ game: { settings }, url }: Contents, { code, date }: Card): Markup {
  const { title, language, direction = directionOf(language), strings } = settings;
  const when = date
    ? writeDate(date, { dateStyle: 'long' }, language === 'en' ? 'en-GB' : language)
    : (strings.codeLabel ?? STRINGS.codeLabel);
  const perLine = code.length > LONG_CODE ? Math.ceil(code.length / 2) : code.length;
  return markup`<article class="card${url ? '' : ' plain'}" lang="${language}" dir="${direction}">
<p class="name${title.length > LONG_TITLE ? ' long' : ''}">${title}</p>
<div>${SEAL}<p class="when">${when}</p><p class="letters" dir="ltr" style="--letters:${perLine}">${code.slice(0, perLine)}<wbr>${code.slice(perLine)}</p></div>
${url && markup`${qrCode(linkTo(url, code))}<p class="address" dir="ltr">${url.replace(/^https:\/\/|\/?(#.*)?$/g, '')}</p>`}
</article>`;
}

function sheets(contents: Contents, file: string, title: string, cards: Card[]): Page[] {
  if (!cards.length) return [];
  const body = Array.from({ length: Math.ceil(cards.length / CARDS_ON_A_SHEET) }, (_, sheet) => {
    const onSheet = cards.slice(sheet * CARDS_ON_A_SHEET, (sheet + 1) * CARDS_ON_A_SHEET);
    return markup`<section class="sheet">${onSheet.map((each) => card(contents, each))}</section>\n`;
  });
  const links = contents.url
    ? 'Each QR code opens the game at its code.'
    : 'For QR codes, give the game’s address with --url.';
  const about = `${plural(cards.length, 'card')} on ${plural(body.length, 'sheet')} of A4 or Letter, to cut along the dashed lines. ${links}`;
  return [{ file, title, about, body, isForPlayers: true }];
}

export function cardPages(contents: Contents): Page[] {
  const chapters = contents.listed
    .filter(({ isPublic }) => !isPublic)
    .map(({ codes }) => ({ code: codes[0].code }));
  const days = contents.series.flatMap((series) => (series.hasDailyCodes ? series.days : []));
  return [
    ...sheets(contents, 'cards.html', 'Code cards', chapters),
    ...sheets(contents, 'daily-cards.html', 'Daily cards', days),
  ];
}
