// Finds errands in a setting whose needs and objects chain in just the way that the plan does.
import { UnfairCaseError } from '../errors';
import { range } from '../play/bits';
import type { Note } from '../play/case';
import type { Errand, Job, Method, Setting } from '../setting';
import type { Skeleton } from '../skeleton';
import type { Twins } from '../twins';
import type { Dealer } from './dealer';

const STEPS_PER_METHOD = 50_000;

export interface Plot {
  method: Method;
  /** For each suspect. */
  jobs: (Job | Errand)[];
}

function fit(
  { plan, runners, weapon }: Skeleton,
  twins: Twins[],
  method: Method,
  errands: Errand[],
): Plot | undefined {
  const jobs: Pick<Job, 'needs'>[] = [];
  jobs[runners.length] = method;
  jobs[weapon] = method.weapon;
  // Runners are listed as their errands were made, so each comes after all whom they supply.
  const waiting = runners.filter((suspect) => suspect !== weapon);
  const users = waiting.map((suspect) => range(plan.length).filter((note) => plan[note]!.includes(suspect)));
  const chosen: Errand[] = [];
  let steps = 0;
  function assign(next: number): boolean {
    if (next === waiting.length) return true;
    const pair = twins.find(([first]) => first === waiting[next]);
    const twin = pair && chosen[waiting.indexOf(pair[1])];
    for (const errand of errands) {
      const { makes } = errand;
      if (!users[next]!.every((user) => Object.hasOwn(jobs[user]!.needs, makes))) continue;
      const isFree = twin
        ? makes === twin.makes && errand.object.a !== twin.object.a
        : chosen.every((other) => other.makes !== makes);
      if (!isFree) continue;
      if (++steps > STEPS_PER_METHOD) return false;
      jobs[waiting[next]!] = errand;
      chosen.push(errand);
      if (assign(next + 1)) return true;
      chosen.pop();
    }
    return false;
  }
  return assign(0) ? { method, jobs: jobs.slice(0, -1) as Job[] } : undefined;
}

export function castErrands(skeleton: Skeleton, setting: Setting, dealer: Dealer): Plot {
  const errands = dealer.order(setting.errands);
  const methods = dealer.order(setting.methods);
  // A setting need not have two errands for a means, so twins are given up a pair at a time.
  for (let pairs = skeleton.twins.length; pairs >= 0; pairs--) {
    for (const method of methods) {
      const plot = fit(skeleton, skeleton.twins.slice(0, pairs), method, errands);
      if (plot) return plot;
    }
  }
  const counterexample = `The errands of the setting "${setting.id}" cannot be chained into this plan of ${skeleton.runners.length}. Give its errands more needs.`;
  throw new UnfairCaseError({ criterion: 'Plan', counterexample });
}

export function writeNotes(
  { plan }: Skeleton,
  { method, jobs }: Plot,
  setting: Setting,
  weapon: string,
  say: (template: string) => string,
): Note[] {
  const meansOf = (job: Job | Errand): string | undefined => ('makes' in job ? job.makes : undefined);
  return plan.map((suppliers, note) => {
    const job = jobs[note];
    const needs = suppliers.map((from) => {
      const means = meansOf(jobs[from]!);
      return { text: say(means === undefined ? method.weaponNeed : (job ?? method).needs[means]!), from };
    });
    if (!job) return { order: '', needs, object: '', purpose: '', mark: '' };
    const purpose = setting.means.find(({ id }) => id === meansOf(job))?.label ?? weapon;
    return { order: say(job.order), needs, object: job.object.a, purpose, mark: job.mark };
  });
}
