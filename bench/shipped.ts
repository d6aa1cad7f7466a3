// The compiled package, for benchmarks that run in this process. Loaded through tsx, the same source is slower.
export const grammar = require('../lib/src/grammar') as typeof import('../src/grammar');
export const mystery = require('../lib/src/mystery') as typeof import('../src/mystery');
export const { explore } = require('../lib/src/check/explore') as typeof import('../src/check/explore');
