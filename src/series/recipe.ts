// What each case is made from: the generator's arguments, and a fingerprint of the author's part in them.
import { isObject } from '../compile/json';
import { type Budget, type CaseOptions, SETTING_IDS, budgetForWeekday, streamFor } from '../mystery';
import { OPEN_ROOMS } from '../mystery/budget';
import { settingOf } from '../mystery/generate';
import { dayNumber, weekdayOf } from '../mystery/play/series';
import { ONE_OFF, digest } from './lock';
import type { Definition } from './read-definition';
import { Seeds } from './seeds';
import { codeOf } from './syntax';

export interface Recipe {
  options: CaseOptions;
  key: Uint8Array;
  turn?: number;
}

/** The weekday's budget under what the author declared. Figures that nobody declared give way to those that were. */
export function dayBudget(date: string, key: Uint8Array, ...layers: (Partial<Budget> | undefined)[]): Budget {
  const figures = layers.flatMap((layer) => Object.entries(layer ?? {}));
  const declared: Partial<Budget> = Object.fromEntries(figures.filter(([, value]) => value !== undefined));
  const usual = budgetForWeekday((weekdayOf(date) + 1) % 7, streamFor(key, 'budget'));
  const suspects = declared.suspects ?? Math.max(usual.suspects, (declared.depth ?? 0) + 1);
  const rooms =
    declared.rooms ?? Math.max(suspects + usual.rooms - usual.suspects, (declared.doors ?? 0) + OPEN_ROOMS);
  const [depth, doors] = [Math.min(usual.depth, suspects - 1), Math.min(usual.doors, rooms - OPEN_ROOMS)];
  return { ...usual, suspects, rooms, depth, doors, ...declared };
}

/** A guest's voice belongs to a setting. On a day in another, they are dealt one of its own. */
function withVoicesOfSetting(options: CaseOptions): CaseOptions {
  const voices = settingOf(options).voices.map(({ id }) => id);
  const cast = options.cast?.map((guest) =>
    typeof guest === 'string' || voices.includes(guest.voice!) ? guest : { ...guest, voice: undefined },
  );
  return { ...options, cast };
}

const sortKeys = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

const fingerprint = (value: unknown): string => digest(JSON.stringify(value, sortKeys));

export class Recipes {
  private readonly seeds: Seeds;
  private readonly vetoes = new Map<string, number>();
  private shared?: string;

  constructor(
    private readonly definition: Definition,
    gameId: Uint8Array,
    readonly seed = definition.seed,
  ) {
    this.seeds = new Seeds(gameId, seed);
    for (const date of definition.fields.daily?.veto ?? [])
      this.vetoes.set(date, (this.vetoes.get(date) ?? 0) + 1);
  }

  /** The title, closing text and flags are left out. They are added on sealing, so editing them remakes nothing. */
  on(date: string): Recipe {
    const { budget, setting, prose, cast, victim, rooms, rules, daily } = this.definition.fields;
    const options: CaseOptions = { budget, setting, prose, cast, victim, rooms, rules };
    const key = this.seeds.caseKey(date, this.vetoes.get(date) ?? 0);
    if (date === ONE_OFF) return { options, key };
    const day = dayNumber(date);
    options.budget = dayBudget(date, key, budget, daily!.budgets[date]);
    if (setting || prose) return { options, key, turn: day };
    options.setting = SETTING_IDS[this.seeds.settingOn(day, SETTING_IDS.length)];
    return { options: withVoicesOfSetting(options), key, turn: Math.floor(day / SETTING_IDS.length) };
  }

  /**
   * `shared.own`: what every day is made from, then this day's veto and budget. Both come from the definition as
   * it was written, so nothing that an upgrade can change is in them. Lock files hold these: never alter them.
   */
  inputsOn(date: string): string {
    const { value, sources, fields } = this.definition;
    const { budget, setting, prose, cast, victim, rooms } = value;
    this.shared ??= fingerprint({
      seed: this.seed,
      budget,
      setting,
      prose,
      cast,
      victim,
      rooms,
      rules: fields.rules?.length ? codeOf(sources, ['rules']) : undefined,
    });
    const budgets = (value.daily as { budgets?: Record<string, unknown> } | undefined)?.budgets;
    return `${this.shared}.${fingerprint({ vetoes: this.vetoes.get(date), budget: budgets?.[date] })}`;
  }
}
