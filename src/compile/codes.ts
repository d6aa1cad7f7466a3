import { normaliseCode } from '../seal/format';
import { type Position, type Problem, byPosition, errorAt } from './problems';
import type { CodeClaim } from './types';

/** Takes a code as written, and reports it when players could not type it. */
export function claimCode(
  written: string,
  length: number,
  position: () => Position,
  problems: Problem[],
): CodeClaim {
  const code = normaliseCode(written);
  const onlyLetters = /^[A-Z]*$/.test(code);
  if (!onlyLetters || code.length !== length) {
    const advice = onlyLetters && code.length > length ? ' For longer codes, set "codeLength".' : '';
    const message = `"${written}" is not a code: a code is ${length} letters from A to Z.${advice}`;
    problems.push({ ...errorAt(position(), 'invalid-code', message), chapter: code });
  }
  return { code, position };
}

/** One problem for each code that has been claimed before. */
export function clashes(claims: CodeClaim[]): Problem[] {
  const first = new Map<string, CodeClaim>();
  return claims.flatMap((claim) => {
    const earlier = first.get(claim.code);
    if (!earlier) {
      first.set(claim.code, claim);
      return [];
    }
    // A drawn code may be on a printed card, so it is the written one that has to give way.
    const [one, other] = [earlier, claim].sort(
      (a, b) => Number(!a.owner) - Number(!b.owner) || byPosition(a.position(), b.position()),
    ) as [CodeClaim, CodeClaim];
    const { file, line, column } = one.position();
    const message = `The code ${claim.code} is already used${one.owner ? ` by ${one.owner}` : ''} at ${file}:${line}:${column}.`;
    return [{ ...errorAt(other.position(), 'duplicate-code', message), chapter: claim.code }];
  });
}
