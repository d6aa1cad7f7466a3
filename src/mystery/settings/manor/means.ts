import type { Means } from '../../setting';

export const means: Means[] = [
  { id: 'dog', label: 'a way past a dog' },
  { id: 'hinge', label: 'a cure for a noisy hinge' },
  { id: 'light', label: 'a way to see in the dark' },
  { id: 'lock', label: 'a way through a lock' },
  { id: 'height', label: 'a way to reach a height' },
  { id: 'disguise', label: 'a way to pass as a servant' },
  { id: 'lure', label: 'a way to call someone away' },
  { id: 'water', label: 'a way to move a boat' },
  { id: 'heat', label: 'a way to hold something hot' },
  { id: 'tread', label: 'a way to walk unheard' },
  { id: 'bees', label: 'a way past the bees' },
  { id: 'load', label: 'a way to shift a load' },
  { id: 'latin', label: 'a way to read Latin' },
  { id: 'cut', label: 'a way to cut a cord' },
  { id: 'drink', label: 'a bribe for a thirsty man' },
];
