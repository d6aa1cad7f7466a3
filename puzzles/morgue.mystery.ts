import { defineMystery } from 'sealwax';

// With one code for the whole series, each day opens by the date on the player's device.
// Leave the code out, and every day gets its own for you to post.
export default defineMystery({
  code: 'MORGUE',
  seed: 'the-cuttings-room',
  title: 'The Morgue',
  daily: { from: '2027-01-01', to: '2027-01-31' },
});
