import type { Setting } from '../../setting';

export const phrases: Setting['phrases'] = {
  victimsSecret: 'One line of the ledger was never claimed. {Victim} was {secret}.',
  handOver: [
    '{Who} lifts a cushion, and there {thing:is/are} {thing.a}.',
    '{Who} supposes you had better have {thing.a}, and looks out of the window.',
    '{Who} has been sitting on {thing.a} since tea, and is glad to get up.',
    'With the air of passing the muffins, {who} passes you {thing.a}.',
    '{Who} came upon {thing.a} while looking for the bathroom.',
    '{Who} does not see why others should get off, and produces {thing.a}.',
    '{Who} waits for a footman to go by, then gives you {thing.a}.',
    '{Who} had been meaning to hand in {thing.a}, and now does.',
    'From behind a fern, {who} retrieves {thing.a}.',
    '{Who} took {thing.a} away from a spaniel, and thinks you should know.',
    'You wait. The clock ticks. {Who} gives up {thing.a}.',
    '{Who} offers you {thing.a}, and hopes it will be remembered.',
    '{Who} unrolls a napkin. In it {thing:is/are} {thing.a}.',
    '{Who} found {thing.a} during a game of sardines, and kept quiet.',
    '{Who} coughs, and nudges {thing.a} towards you with one foot.',
    'It is not done to tell tales, so {who} hands you {thing.a} in silence.',
    '{Who} was going to drop {thing.a} in the lake, but it came on to rain.',
    '{Who} follows you to the door with {thing.a}.',
  ],
};
