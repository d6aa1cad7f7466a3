/** Picks by a name, so that the same person or room is always drawn alike. `what` tells one choice from another. */
export function vary<Choice>(name: string, what: string, choices: readonly Choice[]): Choice {
  let hash = 2166136261;
  for (const letter of what + name) hash = Math.imul(hash ^ letter.codePointAt(0)!, 16777619);
  return choices[(hash >>> 9) % choices.length]!;
}
