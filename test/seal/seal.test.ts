import fc from 'fast-check';
import { DamagedError, nameOfSealed, open, partName } from '../../src/seal';
import { seal } from '../../src/seal/seal';

const secret = fc.uint8Array({ minLength: 32, maxLength: 32 });
const content = fc.uint8Array({ maxLength: 300 });
const SEEDED = { seed: 11, numRuns: 300 };

test('what is sealed opens with its secret and no other', () =>
  fc.assert(
    fc.asyncProperty(secret, content, fc.boolean(), async (key, bytes, compress) => {
      const sealed = seal(key, bytes, { compress });
      expect(nameOfSealed(sealed)).toBe(partName(key));
      expect([...(await open(key, sealed))!]).toEqual([...bytes]);
      expect(await open(key.with(0, key[0] ^ 1), sealed)).toBeNull();
    }),
    SEEDED,
  ));

test('a key never meets one nonce with two contents', () => {
  const nonce = (text: string, compress = false) =>
    seal(new Uint8Array(32), Buffer.from(text), { compress }).split('.')[2].slice(0, 32);
  expect(new Set([nonce('a'), nonce('a'), nonce('b'), nonce('a', true)]).size).toBe(3);
});

test('a damaged string never opens as anything else', async () => {
  const outcomes = new Set();
  const edit = fc.tuple(fc.nat(), fc.nat(8), fc.string({ maxLength: 3 }));
  for (const [key, bytes, [place, cut, inserted]] of fc.sample(fc.tuple(secret, content, edit), {
    ...SEEDED,
    numRuns: 1500,
  })) {
    const sealed = seal(key, bytes, { compress: true });
    const at = place % sealed.length;
    const result = await open(key, sealed.slice(0, at) + inserted + sealed.slice(at + cut)).catch(
      (error) => error,
    );
    if (result instanceof DamagedError) outcomes.add('damaged');
    else if (result === null) outcomes.add('not found');
    else outcomes.add(String([...result]) === String([...bytes]) ? 'unchanged' : 'wrong');
  }
  expect(outcomes).toEqual(new Set(['damaged', 'not found', 'unchanged']));
});
