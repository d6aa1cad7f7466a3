#!/usr/bin/env node
// Keys are derived in libuv's pool, which reads its size once, before its first job.
process.env.UV_THREADPOOL_SIZE ??= String(require('node:os').availableParallelism() + 1);
require('../lib/src/cli/main');
