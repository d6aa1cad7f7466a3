import { defineMystery, mysteryRule } from 'sealwax';

const passage = mysteryRule({
  name: 'a secret passage',
  nodes: { a: 'scene', b: 'room' },
  without: [['a', 'passage', 'b', 'either way']],
  apply: ({ a, b }, edit) => edit.addEdge(a, 'passage', b),
});

export default defineMystery({
  seed: 'frozen',
  cast: ['Zoë', { name: 'Sam', pronouns: 'he' }],
  rules: [passage],
  daily: {
    from: '2100-01-04',
    to: '2100-01-04',
    veto: ['2100-01-04'],
    budgets: { '2100-01-04': { herrings: 1 } },
  },
});
