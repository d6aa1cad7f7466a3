import { moment } from '../build/summary';
import { weekdayOf } from '../mystery/play/series';
import { type Contents, type Series, byMonth, linkTo, writeDate } from './contents';
import { type Content, type Markup, code, markup, table } from './markup';
import type { Page } from './page';

const linked = ({ url }: Contents, letters: string): Markup =>
  url ? markup`<a href="${linkTo(url, letters)}">${code(letters)}</a>` : code(letters);

function releases(contents: Contents): Content {
  const { listed } = contents;
  const local = new Intl.DateTimeFormat('en-GB', {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  const rows = listed.map(({ releaseAt, codes: [own, ...aliases], title, isPublic }) => [
    releaseAt === undefined
      ? 'At once'
      : markup`${local.format(releaseAt)}<br><span class="aside">${moment(releaseAt)}</span>`,
    markup`${linked(contents, own.code)}${aliases.map((alias) => markup`<br><span class="aside">or ${code(alias.code)}</span>`)}`,
    markup`<bdi>${title ?? 'Untitled'}</bdi>${isPublic && markup` <span class="aside">(opens without a code)</span>`}`,
  ]);
  const advice = markup`<p class="aside">A chapter is in no build made before its time, so build and publish again at each time below. To rehearse a release, give the second form of its time to <kbd>sealwax build --at</kbd>.</p>`;
  return (
    listed.length > 0 &&
    markup`<h2>Chapters</h2>${listed.some(({ releaseAt }) => releaseAt !== undefined) && advice}${table(['Released', 'Code', 'Chapter'], rows)}`
  );
}

function dailyCodes(contents: Contents, { title, days, hasDailyCodes, isHeldBack }: Series): Markup {
  const [first, last] = [days[0]!, days.at(-1)!].map(({ date }) => writeDate(date, { dateStyle: 'long' }));
  const opening = hasDailyCodes
    ? 'Post one code a day. Each also opens every day before it, and none after.'
    : markup`${code(days[0]!.code)} opens them all, each when the player’s own calendar reaches it.`;
  const months = byMonth(hasDailyCodes ? days : []).map(({ name, days: inMonth }) => {
    const cells = inMonth.map(
      ({ date, code: letters }) =>
        markup`<li style="--column:${weekdayOf(date) + 1}"><span class="aside">${writeDate(date, { weekday: 'short', day: 'numeric' })}</span> ${linked(contents, letters)}</li>`,
    );
    return markup`<section class="month"><h3>${name}</h3><ol>${cells}</ol></section>`;
  });
  return markup`<h2><bdi>${title}</bdi></h2>
<p class="aside">A case a day from ${first} to ${last}. ${opening}${isHeldBack && ' Each day is held back until it begins at UTC+14, so build and publish daily, after 10:00 UTC on the day before.'}</p>
${months}`;
}

export const schedulePage = (contents: Contents): Page => ({
  file: 'schedule.html',
  title: 'Schedule and codes',
  about: 'Every code, what it opens and when it is released.',
  body: [releases(contents), contents.series.map((series) => dailyCodes(contents, series))],
});
