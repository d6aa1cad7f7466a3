import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describeBytes } from '../compile/limits';
import { plural } from '../compile/problems';
import { displayPath } from '../compile/source';
import type { Edition } from './edition';
import type { Review } from './review';

const MOST_LISTED = 8;

export const moment = (time: number): string => new Date(time).toISOString().replace(/(:00)?\.000Z$/, 'Z');

/** What a build wrote, what it held back and when to build next. It names no code, since CI logs can be public. */
export function describeBuild({ files }: Review, { heldBack }: Edition, out: string): string {
  const sized = (name: string): string =>
    `${displayPath(join(out, name))} (${describeBytes(statSync(join(out, name)).size)})`;
  const lines = [
    ...files.flatMap(({ notices = [] }) => notices),
    `Wrote ${sized('game.html')}, ${sized('game.zip')} and ${displayPath(join(out, 'site'))}.`,
  ];
  if (!heldBack.length) return lines.join('\n');
  return [
    ...lines,
    `Held back ${plural(heldBack.length, 'chapter')}:`,
    ...heldBack.slice(0, MOST_LISTED).map(({ place, releaseAt }) => `  until ${moment(releaseAt)}  ${place}`),
    ...(heldBack.length > MOST_LISTED ? [`  and ${heldBack.length - MOST_LISTED} more`] : []),
    `Build again at ${moment(heldBack[0]!.releaseAt)}.`,
  ].join('\n');
}
