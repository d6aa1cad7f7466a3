// The browser tests are never skipped: this finds a browser, installs one, or fails.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { aptInstall, canUseApt } from './apt';
import { findBrowser } from './find-browser';

if (!findBrowser()) {
  // Ubuntu's package of that name is only a pointer to a snap.
  if (canUseApt() && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))) aptInstall('chromium');
  else execSync('npx playwright-core install --with-deps --no-shell chromium', { stdio: 'inherit' });
}
const browser = findBrowser();
if (!browser)
  throw new Error('No Chrome, Chromium or Edge was found. Install one, or set SEALWAX_BROWSER to its path.');
console.log(`Browser tests will use ${browser}.`);
