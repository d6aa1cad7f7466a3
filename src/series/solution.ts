import { type Solution, measureCase } from '../mystery';
import type { Case } from '../mystery/play';

export const solutionOf = (mystery: Case): Solution => measureCase(mystery).solution;
