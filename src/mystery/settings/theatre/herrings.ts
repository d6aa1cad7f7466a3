import type { Herring } from '../../setting';

export const herrings: Herring[] = [
  {
    noun: { a: 'a written confession', the: 'the written confession' },
    found: 'A page in {who}’s hand begins: “Yes, I killed the old tyrant, and I glory in it.”',
    explanation: 'That confession is from my play. It is in five acts. I could read it to you now.',
  },
  {
    noun: { a: 'a dripping parcel', the: 'the dripping parcel' },
    found: 'A parcel addressed to {who} is dripping, slowly, something red.',
    explanation: 'The parcel is liver. I am allowed to have a supper.',
  },
  {
    noun: { a: 'a noose', the: 'the noose' },
    found: 'A neat little noose has been left in {who}’s overcoat.',
    explanation: 'The noose keeps my trunk shut. It is the only knot I know.',
  },
  {
    noun: { a: 'a coffin-maker’s card', the: 'the coffin-maker’s card' },
    found: 'An undertaker’s card, with measurements on it, is addressed to {who}.',
    explanation: 'The undertaker is my landlord. Those are the measurements of my room.',
  },
  {
    noun: { a: 'a blue bottle', the: 'the blue bottle' },
    found: 'A ribbed blue bottle marked Not To Be Taken has {who}’s name on the label.',
    explanation: 'The blue bottle is gin. It is the only way to keep any, in this place.',
  },
  {
    noun: { a: 'a lock of hair', the: 'the lock of hair' },
    found: 'A hank of grey hair, torn out by the roots, is caught in {who}’s comb case.',
    explanation: 'That hair is off a wig. We had a disagreement, and I won.',
  },
  {
    noun: { a: 'a one-way ticket', the: 'the one-way ticket' },
    found: 'A ticket to Boulogne, for one, for tomorrow, is made out to {who}.',
    explanation: 'I buy a ticket to Boulogne before every first night. It steadies me.',
  },
  {
    noun: { a: 'a bloody thumbprint', the: 'the bloody thumbprint' },
    found: 'A playbill bears a red thumbprint over {victim}’s name. It is {who}’s copy.',
    explanation: 'The thumbprint is jam. I was pointing something out, during a tart.',
  },
  {
    noun: { a: 'a curse', the: 'the curse' },
    found: 'A paper in {who}’s writing wishes that {victim} may break a leg, and the neck too.',
    explanation: 'That curse is how we wish each other luck. I was being especially warm.',
  },
  {
    noun: { a: 'a stiletto hatpin', the: 'the stiletto hatpin' },
    found: 'Nine inches of steel pin, filed sharp, are stuck in {who}’s pincushion.',
    explanation: 'The pin is for winkles. I have a system.',
  },
  {
    noun: { a: 'a sack of quicklime', the: 'the sack of quicklime' },
    found: 'A small sack of quicklime has been delivered for {who}.',
    explanation: 'The quicklime is for the drains at my lodgings. Come and smell them.',
  },
  {
    noun: { a: 'a list of last words', the: 'the list of last words' },
    found: '{Who} has made a list headed “Last Words”, and ticked one of them.',
    explanation: 'The last words are for me. One doesn’t want to be caught with nothing ready.',
  },
  {
    noun: { a: 'a dark lantern', the: 'the dark lantern' },
    found: 'A burglar’s dark lantern, still warm, is scratched with {who}’s initials.',
    explanation: 'The lantern is for warming my feet. You have not wintered here.',
  },
  {
    noun: { a: 'a sawn chair leg', the: 'the sawn chair leg' },
    found: 'A chair leg, sawn half through, is wrapped in {who}’s newspaper.',
    explanation: 'The chair leg is for the comic business. It has never once got a laugh.',
  },
];
