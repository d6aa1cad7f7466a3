#!/usr/bin/env node
// Keys are derived in libuv's pool, which reads its size once, before its first job.
process.env.UV_THREADPOOL_SIZE ??= String(Math.max(2, require('node:os').availableParallelism()));
require('node:module').enableCompileCache?.(); // From Node 22 on. Compiling webpack is a fifth of a build.
// A short run would otherwise spend its first second collecting a young heap that is far too small.
require('node:v8').setFlagsFromString('--semi-space-growth-factor=16');
require('../lib/src/cli/main');
