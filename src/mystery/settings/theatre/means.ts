import type { Means } from '../../setting';

export const means: Means[] = [
  { id: 'ghost', label: 'a way to scare the superstitious' },
  { id: 'din', label: 'a way to cover a noise' },
  { id: 'fog', label: 'a way to thicken the air' },
  { id: 'cue', label: 'a way to time it by the play' },
  { id: 'dummy', label: 'a way not to be missed' },
  { id: 'gas', label: 'a way to turn off the gas' },
  { id: 'rats', label: 'a way to clear out rats' },
  { id: 'seats', label: 'a bribe for a playgoer' },
  { id: 'blood', label: 'a way to sham an injury' },
  { id: 'mirror', label: 'a way to see round a corner' },
  { id: 'plank', label: 'a way across a gap' },
  { id: 'glue', label: 'a way to mend a breakage' },
  { id: 'hook', label: 'a way to pull something in' },
  { id: 'sleep', label: 'a way to put someone to sleep' },
  { id: 'quench', label: 'a way to put out a fire' },
];
