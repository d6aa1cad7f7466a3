/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 120_000,
  transform: { '\\.[jt]sx?$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  // These packages ship as ES modules only.
  transformIgnorePatterns: ['/node_modules/(?!@noble|parse5|entities|preact)', '<rootDir>/lib/'],
};
