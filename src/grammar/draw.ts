import { countGuesses, findSites, guessSite } from './match';
import type { Random } from './random';
import type { Store } from './store';
import type { Rule, Schema, Site } from './types';

/** The wrong guesses a rule is allowed in one step before its sites are listed in full. */
const PATIENCE = 8;

interface Pool<S extends Schema> {
  rule: Rule<S>;
  size: number;
  misses: number;
  sites?: Site<S>[];
}

/**
 * Draws one of all the sites of these rules, by rejection sampling: guess from a pool that holds every site
 * once, and start again if the guess is no site. A guess that is kept has exactly the chance it would have
 * in a full listing, and most steps never need one.
 */
export function drawSite<S extends Schema>(
  store: Store,
  rules: readonly Rule<S>[],
  by: 'site' | 'rule',
  random: Random,
): { rule: Rule<S>; site: Site<S> } | undefined {
  const pools = rules.map((rule): Pool<S> => ({ rule, size: countGuesses(store, rule.pattern), misses: 0 }));
  const weightOf = ({ rule, size }: Pool<S>): number =>
    rule.weight * (by === 'site' ? size : Math.sign(size));

  while (pools.some((pool) => weightOf(pool) > 0)) {
    const pool = random.weighted(pools, weightOf);
    const { rule } = pool;
    do {
      const site = pool.sites ? random.pick(pool.sites) : guessSite(store, rule, random);
      if (site) return { rule, site };
      if (++pool.misses >= Math.min(PATIENCE, pool.size)) {
        pool.sites = findSites(store.asGraph(), rule);
        pool.size = pool.sites.length;
      }
    } while (by === 'rule' && pool.size > 0);
  }
  return undefined;
}
