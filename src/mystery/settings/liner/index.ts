import type { Setting } from '../../setting';
import { cast, victims } from './cast';
import { categories, papers, seating, tells, traits } from './clues';
import { crewErrands } from './errands-crew';
import { passengersErrands } from './errands-passengers';
import { herrings } from './herrings';
import { boxes, keys, passwords } from './locks';
import { means } from './means';
import { methods } from './methods';
import { phrases } from './phrases';
import { rooms } from './rooms';
import { betrayalSecrets } from './secrets-betrayal';
import { coloursSecrets } from './secrets-colours';
import { customsSecrets } from './secrets-customs';
import { closings, escapes, ledgers, openings } from './story';
import { voices } from './voices';
import { witnesses } from './witnesses';

/** An ocean liner in the 1930s. */
export const liner: Setting = {
  id: 'liner',
  place: 'RMS Halcyon, mid-Atlantic, 1934',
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
  secrets: [...customsSecrets, ...coloursSecrets, ...betrayalSecrets],
  means,
  errands: [...passengersErrands, ...crewErrands],
  methods,
  papers,
  tells,
  keys,
  boxes,
  passwords,
  herrings,
  phrases,
};
