import type { Witness } from '../../setting';

export const witnesses: Witness[] = [
  {
    name: 'Alfie, the bellboy',
    found: 'Alfie, the bellboy, has been paging the same man since Tuesday and is glad of a rest.',
    leads: [
      'I carry the notes. Some aren’t stuck down.',
      'This one’s worth a dollar, but go on:',
      'Buttons hears everything.',
      'I was holding the lift, and I heard:',
      'Message for you. It’s from me.',
    ],
  },
  {
    name: 'Mrs Dunn, a stewardess',
    found: 'Mrs Dunn, a stewardess, is folding towels into swans and wringing their necks.',
    leads: [
      'You can’t hide much from who makes the bed.',
      'Two hundred crossings, and I’m never wrong.',
      'I only say what I’ve seen, dear.',
      'It came out with the morning tea.',
      'I shouldn’t, but my feet hurt.',
    ],
  },
  {
    name: 'Gaston, the barman',
    found: 'Gaston, the barman, is off duty, but goes on polishing something from habit.',
    leads: [
      'After the third one, they tell me things.',
      'This I serve without ice:',
      'A barman is a priest with olives.',
      'With the compliments of the house:',
      'The same again? Very well:',
    ],
  },
  {
    name: 'Sparks, the wireless man',
    found: 'Sparks, the wireless man, is stretching his legs. One finger is still sending.',
    leads: [
      'This came in clear, so it’s no secret.',
      'At ninepence a word, people get to the point.',
      'I never read them. I only hear them.',
      'Message begins:',
      'Confirmed by the shore station:',
    ],
  },
  {
    name: 'Mr Nobody, a stowaway',
    found: 'A stowaway, who gives his name as Mr Nobody, is finishing someone’s sandwich.',
    leads: [
      'I was under the tarpaulin at the time.',
      'You haven’t seen me. But I’ve seen this:',
      'Folk talk freely near a laundry basket.',
      'For the rest of that apple:',
      'I’ve nothing to do all day but listen.',
    ],
  },
  {
    name: 'The Misses Pym',
    found: 'The two Misses Pym share one rug, and have watched everybody since Southampton.',
    leads: [
      'We never pry. We take it in turns.',
      'My sister noticed, and I made sure:',
      'We are both agreed on this.',
      'It is better than the cinema.',
      'We had it before the bouillon.',
    ],
  },
];
