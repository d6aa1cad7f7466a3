// What a portrait is drawn from.

/** The visible traits that a portrait can show. Clues speak of these, so nothing else may look like one. */
export const TRAIT_PICTURES = ['spectacles', 'flower', 'scarf', 'hat', 'medal', 'pipe'] as const;
export type TraitPicture = (typeof TRAIT_PICTURES)[number];

export const HAIR_STYLES = ['bald', 'short', 'parted', 'bob', 'bun', 'curls', 'long'] as const;
export const HAIR_COLOURS = ['black', 'brown', 'red', 'fair', 'grey', 'white'] as const;
export const WHISKERS = ['moustache', 'beard'] as const;
export const DRESS = ['suit', 'gown', 'uniform', 'apron', 'plain'] as const;

/** How a person is drawn. None of it is evidence. */
export interface Look {
  hair: (typeof HAIR_STYLES)[number];
  hairColour: (typeof HAIR_COLOURS)[number];
  /** From 0, the palest, to 4, the darkest. */
  skin: 0 | 1 | 2 | 3 | 4;
  whiskers?: (typeof WHISKERS)[number];
  dress: (typeof DRESS)[number];
}
