// What the first release wrote. Every later one must open it all, so these fixtures are never made again.
import { createHmac } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { argon2id } from 'hash-wasm';
import { saltOf, stretch } from '../../src/build/keys';
import { open } from '../../src/seal';
import { seal } from '../../src/seal/seal';
import { strikes } from '../case/support';
import { expectText, importText, listed, press, visit } from '../player/support';
import { DESKTOP } from '../support/browser';
import { readBuilt } from '../support/sealed';
import { frozenGame, frozenText, rebuilt, withFrozenParts } from './support';

const vectors = JSON.parse(frozenText('vectors.json'));
const bytes = (hex: string) => Buffer.from(hex, 'hex');
const hex = (value: Uint8Array) => Buffer.from(value).toString('hex');

describe('the vectors', () => {
  test('are what the build derives, seals and opens', async () => {
    expect(hex(saltOf(bytes(vectors.id)))).toBe(vectors.salt);
    expect(hex(await stretch(vectors.code, bytes(vectors.salt)))).toBe(vectors.parts[0].secret);
    for (const { secret, content, deflated, sealed } of vectors.parts) {
      expect(Buffer.from((await open(bytes(secret), sealed))!).toString()).toBe(content);
      // Deflate may pack the same content in many ways, so only a stored part has one right form.
      if (!deflated) expect(seal(bytes(secret), Buffer.from(content), { compress: false })).toBe(sealed);
    }
  });

  test('follow from docs/sealed-format.md alone', async () => {
    const mac = (key: Uint8Array, data: string | Uint8Array) =>
      createHmac('sha256', key).update(data).digest();
    const salt = mac(bytes(vectors.id), 'sealwax/salt').subarray(0, 16);
    const costs = { memorySize: 65536, iterations: 3, parallelism: 1, hashLength: 32 };
    expect(await argon2id({ password: vectors.code, salt, ...costs })).toBe(vectors.parts[0].secret);
    for (const { secret, content, sealed } of vectors.parts) {
      const derive = (purpose: string) => mac(bytes(secret), `sealwax/${purpose}`);
      const header = `1.${derive('name').toString('hex', 0, 12)}.`;
      const box = Buffer.from(sealed.replace(header, ''), 'base64');
      const plain = xchacha20poly1305(derive('key'), box.subarray(0, 24), Buffer.from(header)).decrypt(
        box.subarray(24),
      );
      expect(hex(box.subarray(0, 24))).toBe(mac(derive('nonce'), plain).toString('hex', 0, 24));
      expect(Buffer.from(plain[0] ? inflateRawSync(plain.subarray(1)) : plain.subarray(1)).toString()).toBe(
        content,
      );
    }
  });

  test('are parts of the frozen game, which the browsers play', () => {
    expect([...frozenGame().parts.values()]).toEqual(
      expect.arrayContaining(vectors.parts.map(({ sealed }) => sealed)),
    );
  });
});

describe('with the frozen sources built again', () => {
  let html: string;
  beforeAll(async () => void ({ html } = await rebuilt()));

  test('the lock files give the same cases under the same codes', async () => {
    const days = frozenText('sources/daily.mystery.lock').match(/(?<="code":")[A-Z]+/g)!;
    expect(days).toHaveLength(2);
    for (const code of ['COBALT', 'THAWED', ...days]) {
      const opened = await frozenGame().unlock(code);
      expect(opened).not.toBeNull();
      expect(await readBuilt(html).unlock(code)).toEqual(opened);
    }
  });

  async function expectProgress(page) {
    expect(await listed(page)).toHaveLength(3);
    await expectText(page, 'The mystery is solved.');
    await press(page, 'The ice house');
    await expectText(page, 'Nothing in here has changed.');
    await press(page, 'Back');
    await press(page, 'COBALT');
    expect(await strikes(page)).toMatch(/\b1\b/);
  }

  test('the exported save is imported whole', async () => {
    const page = await visit(withFrozenParts(html));
    await importText(page, frozenText('save.txt'), 'has been added');
    await expectProgress(page);
  });

  test('the stored save is read whole', async () => {
    const store = `Object.assign(localStorage, ${frozenText('storage.json')})`;
    const page = await visit(html, DESKTOP, (context) => context.addInitScript(store));
    await expectText(page, 'The ice house');
    await expectProgress(page);
  });
});
