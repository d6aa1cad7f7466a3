import { capitalised } from '../play/words';
import type { Trait } from '../setting';

/** A trait that is an article of dress, named by a singular noun. `words` are others that flavour must avoid. */
export const worn = (picture: Trait['picture'], noun: string, ...words: string[]): Trait => ({
  picture,
  label: capitalised(noun),
  has: `wears a ${noun}`,
  lacks: `does not wear a ${noun}`,
  words: [noun, ...words],
});

export const spectacles: Trait = {
  picture: 'spectacles',
  label: 'Spectacles',
  has: 'wears spectacles',
  lacks: 'does not wear spectacles',
  words: ['spectacles', 'glasses'],
};
