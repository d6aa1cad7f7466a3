import { defineMystery } from 'sealwax';

export default defineMystery({ code: 'COBALT', budget: { suspects: 5, minigames: 0 } });
