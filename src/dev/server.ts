// webpack-dev-server, set up to keep a game's secrets.
import {
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
  createServer,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import type WebpackDevServer from 'webpack-dev-server';
import { isOwnRequest } from './guard';
import { STATUS_MESSAGE } from './protocol';
import { respond } from './routes';
import type { Session } from './session';

const HOST = '127.0.0.1';

const HEADERS = new Map([
  ['Cache-Control', 'no-store'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['X-Content-Type-Options', 'nosniff'],
]);

function guard(request: IncomingMessage, response: ServerResponse, next: () => void): void {
  response.setHeaders(HEADERS);
  if (isOwnRequest(request)) next();
  else response.writeHead(403).end(`This server holds spoilers, and answers only its own pages on ${HOST}.`);
}

function exitForPort({ code, port, message }: NodeJS.ErrnoException & { port?: number }): never {
  const why =
    code === 'EADDRINUSE'
      ? `Port ${port} is already in use. Stop the program that has it, or choose another port with --port.`
      : `The server can't listen on port ${port} (${message}). Choose another port with --port.`;
  console.error(`error  ${why}`);
  process.exit(1);
}

function onListening(server: WebpackDevServer, session: Session, log: (text: string) => void): void {
  const { clients, implementation } = server.webSocketServer!;
  const tell = (listeners: typeof clients): void => {
    if (session.status) server.sendMessage(listeners, STATUS_MESSAGE, session.status);
  };
  implementation.on('connection', (client: (typeof clients)[number]) => tell([client]));
  session.on('status', () => tell(server.webSocketServer?.clients ?? []));
  // A `.mystery.ts` is the author's own code, and can throw from a timer or a promise.
  process.on('uncaughtException', session.fail);
  const { address, port } = server.server!.address() as AddressInfo;
  log(`Sealwax is at http://${address}:${port}/  (Ctrl+C stops it)`);
}

export function serverOptions(
  session: Session,
  port: number,
  log: (text: string) => void,
): WebpackDevServer.Configuration {
  return {
    host: HOST,
    port,
    static: false,
    // The page has a client of its own, which keeps the player's place.
    client: false,
    hot: false,
    liveReload: false,
    compress: false,
    setupExitSignals: false,
    server: {
      type: (_options: unknown, app: unknown): Server =>
        createServer(app as RequestListener).on('error', exitForPort),
    },
    webSocketServer: {
      type: 'ws',
      options: { verifyClient: ({ req }: { req: IncomingMessage }) => isOwnRequest(req) },
    },
    setupMiddlewares: (given) => {
      const named = (name: string): typeof given => given.filter((each) => each.name === name);
      return [
        guard,
        ...named('webpack-dev-server-open-editor'),
        (request: IncomingMessage, response: ServerResponse) => respond(session, request, response),
        // No request gets this far, but it is what runs the compiler.
        ...named('webpack-dev-middleware'),
      ];
    },
    onListening: (server) => onListening(server, session, log),
  };
}
