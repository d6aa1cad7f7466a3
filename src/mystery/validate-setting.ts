import type { Job, Setting } from './setting';
import { settingShape } from './setting-schema';
import { forEachText, isNamedAsKey, type Path } from './texts';

/** The message reads on from the name of the field at `path`: "should have at least 6 items". */
export interface SettingIssue {
  path: Path;
  message: string;
}

type Report = (path: Path, message: string) => void;

/** Fields that are names or clue vocabulary themselves, and so are not flavour. */
const NOT_FLAVOUR = new Set(
  'id name short voice makes category epithet mark pronouns look traits seating categories means passwords phrases'.split(
    ' ',
  ),
);
const SMALL_WORDS = new Set('some with from that this pair'.split(' '));

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;

function jobsOf(setting: Setting): [Path, Job][] {
  return [
    ...setting.errands.map((errand, index): [Path, Job] => [['errands', index], errand]),
    ...setting.methods.map(({ weapon }, index): [Path, Job] => [['methods', index, 'weapon'], weapon]),
  ];
}

function checkDistinct(setting: Setting, report: Report): void {
  const distinct = (entries: [Path, string][]): void => {
    const seen = new Set<string>();
    for (const [path, value] of entries) {
      if (seen.has(value)) report(path, `repeats "${value}", and each must be different`);
      seen.add(value);
    }
  };
  const column = <List extends keyof Setting>(list: List, field: string): [Path, string][] =>
    (setting[list] as Record<string, string>[]).map((item, index) => [[list, index, field], item[field]!]);
  distinct([...column('cast', 'short'), ...column('victims', 'short')]);
  for (const list of ['voices', 'categories', 'means'] as const) distinct(column(list, 'id'));
  distinct(column('rooms', 'name'));
  distinct(column('traits', 'picture'));
  distinct(column('secrets', 'epithet'));
  distinct(jobsOf(setting).map(([path, { mark }]) => [[...path, 'mark'], mark]));
}

function checkLinks(setting: Setting, report: Report): void {
  const known = (list: 'voices' | 'categories' | 'means', id: string, path: Path): void => {
    if (!setting[list].some((item) => item.id === id))
      report(path, `names "${id}", which is not one of the ${list}`);
  };
  setting.cast.forEach(({ voice }, index) => known('voices', voice, ['cast', index, 'voice']));
  setting.errands.forEach(({ makes }, index) => known('means', makes, ['errands', index, 'makes']));
  setting.secrets.forEach(({ category, proof }, index) => {
    known('categories', category, ['secrets', index, 'category']);
    if (isNamedAsKey(proof.a))
      report(['secrets', index, 'proof'], 'should be a fact about somebody, and not a key');
  });
  for (const { id } of setting.categories) {
    if (setting.secrets.filter(({ category }) => category === id).length < 5) {
      report(['secrets'], `should have at least 5 in the category "${id}"`);
    }
  }
  if (!setting.rooms.some(({ kind }) => kind === 'scene'))
    report(['rooms'], 'should have one whose kind is "scene"');

  const needy = [
    ...jobsOf(setting),
    ...setting.methods.map((method, index) => [['methods', index], method] as const),
  ];
  setting.means.forEach(({ id }, index) => {
    if (!setting.errands.some(({ makes }) => makes === id)) report(['means', index], 'is made by no errand');
    if (needy.filter(([, { needs }]) => Object.hasOwn(needs, id)).length < 5) {
      report(['means', index], `should be needed by at least 5 jobs, or "${id}" will seldom fit a plan`);
    }
  });
  for (const [path, job] of needy) {
    for (const [means, line] of Object.entries(job.needs)) {
      const at = [...path, 'needs', means];
      known('means', means, at);
      if ('makes' in job && job.makes === means) report(at, 'is the means that this errand makes');
      for (const { makes, object } of setting.errands)
        if (makes === means) checkOblique(line, object.a, at, report);
    }
  }
  setting.methods.forEach(({ weaponNeed, weapon }, index) =>
    checkOblique(weaponNeed, weapon.object.a, ['methods', index, 'weaponNeed'], report),
  );
}

/** The board is for inference, so a line of need may not be matched to its object by a shared word. */
function checkOblique(line: string, object: string, path: Path, report: Report): void {
  const said = wordsOf(line);
  const shared = wordsOf(object).find(
    (word) => word.length > 3 && !SMALL_WORDS.has(word) && said.includes(word),
  );
  if (shared) report(path, `shares the word "${shared}" with its answer, "${object}"`);
}

function checkVocabulary(setting: Setting, report: Report): void {
  // Each reserved phrase, with the packet that may use it.
  const reserved: [phrase: string, owner?: Path][] = [
    ...['either', 'neither', 'exactly', ...setting.seating.words].map((word): [string] => [word]),
    ...setting.traits.flatMap(({ words }) => words.map((word): [string] => [word])),
    ...setting.categories.map(({ about }): [string] => [about]),
    ...setting.secrets.map(({ epithet }, index): [string, Path] => [epithet, ['secrets', index]]),
    ...jobsOf(setting).map(([path, { mark }]): [string, Path] => [mark, path.slice(0, 2)]),
  ];
  const patterns = reserved.map(([phrase]) => spaced(phrase));
  forEachText(setting, (text, path) => {
    if (path[0] !== 'tells' && path.some((key, at) => NOT_FLAVOUR.has(`${key}`) && path[at - 1] !== 'needs'))
      return;
    const words = spaced(text);
    reserved.forEach(([phrase, owner], index) => {
      if (!words.includes(patterns[index]!) || owner?.every((key, at) => path[at] === key)) return;
      report([...path], `uses "${phrase}", which is kept for clues`);
    });
  });
}

/** What a setting of the right shape gets wrong between its packets. */
export function crossCheck(setting: Setting): SettingIssue[] {
  const issues: SettingIssue[] = [];
  for (const check of [checkDistinct, checkLinks, checkVocabulary]) {
    check(setting, (path, message) => issues.push({ path, message }));
  }
  return issues;
}

/** Everything that is wrong with a setting: counts, lengths, slots, ids and vocabulary. */
export function validateSetting(setting: Setting): SettingIssue[] {
  const issues = settingShape.safeParse(setting).error?.issues ?? [];
  const shape = issues.map(({ path, message }) => ({ path: path as Path, message }));
  return issues.some(({ code }) => code === 'invalid_type') ? shape : [...shape, ...crossCheck(setting)];
}
