// Also a loader: the page's lazily loaded scripts import their CSS as text.
const { transformSync } = require('esbuild');

module.exports = (css) =>
  transformSync(css, {
    loader: 'css',
    minify: true,
    target: ['chrome111', 'firefox115', 'safari16.4'],
  }).code.trim();
