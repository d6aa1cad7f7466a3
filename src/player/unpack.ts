// Starts game.html, which carries the player and its styles gzipped: no server is there to compress it.
import { fromBase64 } from '../seal/base64';

const app = document.getElementById('app')!;
const packed = document.getElementById('sealwax-player')!;

async function unpack(): Promise<string> {
  const bytes = fromBase64(packed.textContent);
  return new Response(new Response(bytes).body!.pipeThrough(new DecompressionStream('gzip'))).text();
}

function start(unpacked: string): void {
  const [styles, text] = unpacked.split('\0');
  document.getElementById('sealwax-base')!.append(styles!);
  document.head.append(Object.assign(document.createElement('script'), { text }));
}

app.hidden = true; // It holds the text for previews that run no scripts.
unpack()
  .finally(() => (app.hidden = false))
  .then(start, () => void (app.querySelector('p')!.textContent = packed.dataset.damaged!));
