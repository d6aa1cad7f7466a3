import type { IncomingMessage, ServerResponse } from 'node:http';
import { browserText } from '../build/package-files';
import { InputError } from '../compile/problems';
import { waitingPage } from './pages';
import type { Session } from './session';

export interface Reply {
  type: string;
  body: string | Uint8Array;
}

const reply =
  (type: string) =>
  (body: string | undefined): Reply | undefined =>
    body === undefined ? undefined : { type: `${type}; charset=utf-8`, body };
const html = reply('text/html');
const script = reply('text/javascript');
const css = reply('text/css');

async function route(session: Session, { pathname }: URL): Promise<Reply | undefined> {
  const [, bundle] = /^\/studio\/(live\.js)$/.exec(pathname) ?? [];
  if (bundle) return script(browserText(bundle));
  await session.ready;
  const { site, status } = session;
  if (pathname === '/game/') return html(site?.page ?? waitingPage());
  if (pathname === '/game/style.css') return css(site?.style);
  if (pathname === '/game/parts/contents.js') return script(site?.contents());
  const [, part] = /^\/game\/parts\/sealwax-(\w+)\.js$/.exec(pathname) ?? [];
  return part ? script(site?.part(part, !status!.isBehind)) : undefined;
}

/** Answers from memory. No address leads to a path on disk. */
export async function respond(
  session: Session,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    const found = await route(session, new URL(`http://127.0.0.1${request.url}`));
    if (found) response.writeHead(200, { 'Content-Type': found.type }).end(found.body);
    else response.writeHead(404, { 'Content-Type': 'text/plain' }).end('There is nothing at this address.');
  } catch (error) {
    const status = error instanceof InputError ? 422 : 500;
    response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end((error as Error).message);
  }
}
