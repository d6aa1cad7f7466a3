import { defineMystery } from 'sealwax';

export default defineMystery({ seed: 'bench', daily: { from: '2027-01-01', to: '2027-12-31' } });
