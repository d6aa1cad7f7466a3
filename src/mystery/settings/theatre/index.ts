import type { Setting } from '../../setting';
import { cast, victims } from './cast';
import { categories, papers, seating, tells, traits } from './clues';
import { backstageErrands } from './errands-backstage';
import { townErrands } from './errands-town';
import { herrings } from './herrings';
import { boxes, keys, passwords } from './locks';
import { means } from './means';
import { methods } from './methods';
import { phrases } from './phrases';
import { rooms } from './rooms';
import { familySecrets } from './secrets-family';
import { policeSecrets } from './secrets-police';
import { stageSecrets } from './secrets-stage';
import { closings, escapes, ledgers, openings } from './story';
import { voices } from './voices';
import { witnesses } from './witnesses';

/** A gaslit London theatre in the 1890s. */
export const theatre: Setting = {
  id: 'theatre',
  place: 'The Corinthian Theatre, 1894',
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
  secrets: [...stageSecrets, ...policeSecrets, ...familySecrets],
  means,
  errands: [...backstageErrands, ...townErrands],
  methods,
  papers,
  tells,
  keys,
  boxes,
  passwords,
  herrings,
  phrases,
};
