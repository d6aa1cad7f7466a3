import type { IncomingMessage } from 'node:http';

const LOOPBACK = /^(127\.0\.0\.1|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/i;

/**
 * Whether a request comes from the author, or from a page of this server. webpack-dev-server alone would trust
 * any IP address as a host, and a page on any other port of this machine.
 */
export function isOwnRequest({ headers }: IncomingMessage): boolean {
  const { host = '', origin, 'sec-fetch-site': site = 'none', 'sec-fetch-mode': mode } = headers;
  const isOwnSite = site === 'none' || site === 'same-origin' || mode === 'navigate';
  return LOOPBACK.test(host) && (origin === undefined || origin === `http://${host}`) && isOwnSite;
}
