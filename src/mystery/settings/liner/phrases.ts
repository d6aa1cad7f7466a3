import type { Setting } from '../../setting';

export const phrases: Setting['phrases'] = {
  victimsSecret: 'One entry was left, like a trunk on the quay. {Victim} was {secret}.',
  handOver: [
    '{Who} has one thing more to declare: {thing.a}.',
    'The ship rolls, and {who} lets {thing.a} slide your way.',
    '{Who} had meant to put {thing.a} over the side, but someone was always looking.',
    '{Who} shakes out a steamer rug, and out {thing:falls/fall} {thing.a}.',
    '{Who} got {thing.a} by mistake, with the laundry.',
    '{Who} will not go down alone, and throws you {thing.a}.',
    'Like one tipping a steward, {who} presses {thing.a} on you.',
    '{Who} looks fore and aft, then brings out {thing.a}.',
    '{Who} picked up {thing.a} after the gale, and asked no questions.',
    'To lighten ship, {who} parts with {thing.a}.',
    '{Who} signs for two drinks, and passes you {thing.a} under the tray.',
    '{Who} has carried {thing.a} since Cherbourg, and is sick of the job.',
    'From inside a lifebelt, {who} extracts {thing.a}.',
    '{Who} came across {thing.a} during the treasure hunt. It was not the treasure.',
    '{Who} would like to travel lighter, and leaves you {thing.a}.',
    'The siren blows. When you can hear again, {who} is holding out {thing.a}.',
    '{Who} trades you {thing.a} for a kind word at the pier.',
    '{Who} went into the wrong cabin on Tuesday, and came out with {thing.a}.',
  ],
};
