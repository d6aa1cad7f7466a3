import { execFileSync } from 'node:child_process';
import { onPath } from './find-browser';

export const canUseApt = (): boolean => process.getuid?.() === 0 && onPath('apt-get') !== undefined;

export function aptInstall(...packages: string[]): void {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', ...packages], options);
}
