import type { Setting } from '../../setting';
import { cast, victims } from './cast';
import { categories, papers, seating, tells, traits } from './clues';
import { groundsErrands } from './errands-grounds';
import { houseErrands } from './errands-house';
import { herrings } from './herrings';
import { boxes, keys, passwords } from './locks';
import { means } from './means';
import { methods } from './methods';
import { phrases } from './phrases';
import { rooms } from './rooms';
import { heartSecrets } from './secrets-heart';
import { honourSecrets } from './secrets-honour';
import { moneySecrets } from './secrets-money';
import { closings, escapes, ledgers, openings } from './story';
import { voices } from './voices';
import { witnesses } from './witnesses';

/** An English country house in the 1920s. */
export const manor: Setting = {
  id: 'manor',
  place: 'Harrowgate Hall, 1926',
  openings,
  ledgers,
  closings,
  escapes,
  victims,
  cast,
  voices,
  witnesses,
  rooms,
  traits,
  seating,
  categories,
  secrets: [...moneySecrets, ...heartSecrets, ...honourSecrets],
  means,
  errands: [...houseErrands, ...groundsErrands],
  methods,
  papers,
  tells,
  keys,
  boxes,
  passwords,
  herrings,
  phrases,
};
