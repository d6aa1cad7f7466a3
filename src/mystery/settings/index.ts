import type { Setting } from '../setting';
import { liner } from './liner';
import { manor } from './manor';

/** The settings that come with Sealwax. */
export const SETTINGS = { manor, liner } satisfies Record<string, Setting>;

export type SettingId = keyof typeof SETTINGS;
export const SETTING_IDS = Object.keys(SETTINGS) as SettingId[];
