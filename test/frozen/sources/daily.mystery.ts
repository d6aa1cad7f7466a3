import { defineMystery } from 'sealwax';

export default defineMystery({ daily: { from: '2026-12-28', to: '2026-12-29' } });
