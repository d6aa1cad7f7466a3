import type { IncomingMessage, ServerResponse } from 'node:http';
import { browserText } from '../build/package-files';
import { LIMITS } from '../compile/limits';
import { InputError } from '../compile/problems';
import { readBytes } from '../compile/source';
import type { LiveSite } from './live-site';
import { studioPage, waitingPage } from './pages';
import type { Session } from './session';

interface Reply {
  type: string;
  body: string | Uint8Array;
  policy?: string;
}

const reply =
  (type: string) =>
  (body: string | undefined): Reply | undefined =>
    body === undefined ? undefined : { type: `${type}; charset=utf-8`, body };
const html = reply('text/html');
const script = reply('text/javascript');
const css = reply('text/css');
const json = (value: unknown): Reply | undefined => reply('application/json')(JSON.stringify(value));

async function studioData(site: LiveSite, { pathname, searchParams }: URL): Promise<Reply | undefined> {
  const { code = '', node = '', asset, date, seed } = Object.fromEntries(searchParams);
  if (pathname === '/studio/case') return json(await site.describeCase({ code, date, seed }));
  const chapter = site.result.game.chapters.find((each) => each.code === code);
  if (pathname === '/studio/chapter') return json(chapter?.content);
  if (pathname === '/studio/position') return json(chapter?.locate(['nodes', node]));
  const file = pathname === '/studio/picture' ? chapter?.assets[Number(asset)] : undefined;
  // An SVG that is opened by itself could run scripts.
  return file && { type: file.sealed.type, body: readBytes(file.path, LIMITS.assetBytes), policy: 'sandbox' };
}

async function route(session: Session, url: URL): Promise<Reply | undefined> {
  const { pathname } = url;
  if (pathname === '/') return html(studioPage());
  const [, bundle] = /^\/studio\/((?:live|studio|layout)\.js)$/.exec(pathname) ?? [];
  if (bundle) return script(browserText(bundle));
  await session.ready;
  session.postponeChecks();
  const { site, status } = session;
  if (pathname === '/game/') return html(site?.page ?? waitingPage());
  if (!site) return undefined;
  if (pathname === '/game/style.css') return css(site.style);
  if (pathname === '/game/parts/contents.js') return script(site.contents());
  const [, part] = /^\/game\/parts\/sealwax-(\w+)\.js$/.exec(pathname) ?? [];
  return part ? script(site.part(part, !status!.isBehind)) : studioData(site, url);
}

/** No part of an address is ever used as a path on disk. */
export async function respond(
  session: Session,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    const found = await route(session, new URL(`http://127.0.0.1${request.url}`));
    if (found?.policy) response.setHeader('Content-Security-Policy', found.policy);
    if (found) response.writeHead(200, { 'Content-Type': found.type }).end(found.body);
    else response.writeHead(404, { 'Content-Type': 'text/plain' }).end('There is nothing at this address.');
  } catch (error) {
    const status = error instanceof InputError ? 422 : 500;
    response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end((error as Error).message);
  }
}
