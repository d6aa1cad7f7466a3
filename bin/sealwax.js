#!/usr/bin/env node
// Keys are derived in libuv's pool, which reads its size once, before its first job.
process.env.UV_THREADPOOL_SIZE ??= String(Math.max(4, require('node:os').availableParallelism() + 2));
require('../lib/src/cli/main');
