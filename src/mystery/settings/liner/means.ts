import type { Means } from '../../setting';

export const means: Means[] = [
  { id: 'officer', label: 'a way to pass as an officer' },
  { id: 'stomach', label: 'a cure for seasickness' },
  { id: 'wet', label: 'a way to keep dry' },
  { id: 'cold', label: 'a way to keep warm' },
  { id: 'ears', label: 'a way to bear a din' },
  { id: 'morse', label: 'a way to read Morse' },
  { id: 'bolts', label: 'a way to undo a bolt' },
  { id: 'magnet', label: 'a way to fish out steel' },
  { id: 'far', label: 'a way to see far off' },
  { id: 'plan', label: 'a way through the maze below' },
  { id: 'tip', label: 'a bribe for the crew' },
  { id: 'fumes', label: 'a way to breathe bad air' },
  { id: 'sweets', label: 'a way to buy off a child' },
  { id: 'descend', label: 'a way down a sheer drop' },
  { id: 'weigh', label: 'a way to tell things by weight' },
];
