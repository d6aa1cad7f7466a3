import { STRINGS, type StringName, fillSlots } from '../page/strings';
import type { PageConfig } from '../page/types';

export const config: PageConfig = JSON.parse(document.getElementById('sealwax-config')!.textContent!);

/** An interface string, in the organiser's words where they gave some. */
export function say(name: StringName, slots?: Record<string, string | number>): string {
  return fillSlots(config.strings[name] ?? STRINGS[name], slots);
}

/** Something that stops play, with a message that is fit for the player. */
export class Failure extends Error {
  constructor(readonly reason: 'absent' | 'damaged' | 'unreachable' | 'unsupported') {
    super(say(reason));
  }
}

/** Whatever else goes wrong with a part, the part is not what the build wrote. */
export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure('damaged');
}
