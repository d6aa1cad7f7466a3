import type { Setting } from '../../setting';

export const phrases: Setting['phrases'] = {
  victimsSecret: 'One part in the ledger was still uncast. {Victim} was {secret}.',
  handOver: [
    'With a gesture meant for the gallery, {who} yields {thing.a}.',
    '{Who} holds the pause, and then produces {thing.a}.',
    '{Who} found {thing.a} on the property table, where no such thing belonged.',
    '{Who} makes a false exit, and comes back with {thing.a}.',
    '{Who} declines to be hissed alone, and gives you {thing.a}.',
    'From the lining of a cloak, {who} draws {thing.a}.',
    '{Who} has been keeping {thing.a} for the last act, and supposes this is it.',
    'In a whisper that would reach the street, {who} offers you {thing.a}.',
    '{Who} lifts the lid of a hamper. There {thing:lies/lie} {thing.a}.',
    '{Who} looks left, looks right, and slips you {thing.a}.',
    '{Who} picked up {thing.a} in the dark, between scenes.',
    'You give the cue twice before {who} hands over {thing.a}.',
    '{Who} lays {thing.a} at your feet, and waits for applause.',
    '{Who} had thought of pawning {thing.a}, but you may as well have the benefit.',
    '{Who} unwraps a supper. Under the bread {thing:is/are} {thing.a}.',
    'By way of an encore, {who} brings on {thing.a}.',
    '{Who} begs you to accept {thing.a}, with the compliments of the profession.',
    '{Who} turns down the gas before showing you {thing.a}.',
  ],
};
