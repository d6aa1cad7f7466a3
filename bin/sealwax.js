#!/usr/bin/env node
// Keys are derived in libuv's pool, which reads its size once, before its first job.
process.env.UV_THREADPOOL_SIZE ??= String(Math.max(2, require('node:os').availableParallelism()));
require('node:module').enableCompileCache?.(); // From Node 22 on. Compiling webpack is a fifth of a build.
require('../lib/src/cli/main');
