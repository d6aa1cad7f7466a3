import type { Setting } from '../setting';
import { liner } from './liner';
import { manor } from './manor';
import { theatre } from './theatre';

/** The settings that come with Sealwax. */
export const SETTINGS = { manor, liner, theatre } satisfies Record<string, Setting>;

export type SettingId = keyof typeof SETTINGS;
export const SETTING_IDS = Object.keys(SETTINGS) as SettingId[];
