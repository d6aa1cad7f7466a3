// Cuts the built-in typeface down to what prose needs, since every game carries it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const FONT = 'node_modules/@fontsource/crimson-pro';
const OUT = 'lib/browser';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

const CHARACTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0¡£«°·»¿ıŒœ–—‘’‚“”„…‹›€`;
const LICENCE_NAME_IDS = [13, 14];
const options = {
  targetFormat: 'woff2' as const,
  noHinting: true,
  keepFeatures: ['kern', 'liga'],
  preserveNameIds: LICENCE_NAME_IDS,
};

mkdirSync(OUT, { recursive: true });
copyFileSync(`${FONT}/LICENSE`, `${OUT}/font-licence.txt`);
for (const [name, style] of Object.entries({ text: 'normal', italic: 'italic' })) {
  const whole = readFileSync(`${FONT}/files/crimson-pro-latin-400-${style}.woff2`);
  void subsetFont(whole, CHARACTERS, options).then((font) => writeFileSync(`${OUT}/${name}.woff2`, font));
}
