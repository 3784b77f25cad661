import type { Collection } from './entry.ts';

const ENTRIES = [
  [
    '2025-01-04',
    'First walk of the year along the canal. It was freezing, but the herons were out and I came home with fresh bread.',
  ],
  [
    '2025-01-06',
    'Back at work. The new scheduling system is a mess, though Priya made everyone laugh about it over lunch.',
  ],
  [
    '2025-01-09',
    'Made a huge pot of lentil soup and took half of it next door. Choir starts again on Thursday.',
  ],
  ['2025-01-11', 'Choir was great. We are doing a piece in Welsh and nobody can pronounce it.'],
  [
    '2025-01-14',
    'A long day of meetings. I am a bit worried about the deadline in March, but the plan looks fine.',
  ],
  [
    '2025-01-17',
    'Took my niece to the science museum. She explained volcanoes to me all the way home.',
  ],
  [
    '2025-01-20',
    'Two people have left the team and their work has landed on me. I stayed until eight.',
  ],
  [
    '2025-01-23',
    'I keep waking at four and cannot get back to sleep. I lie there going through my list.',
  ],
  ['2025-01-25', 'So tired today. I read the same email five times and could not take it in.'],
  [
    '2025-01-28',
    'Skipped choir. I feel anxious all the time about work, and my stomach is in knots every morning.',
  ],
  [
    '2025-01-31',
    'Cleaned the flat and watched a film. I snapped at my brother on the phone over nothing.',
  ],
  ['2025-02-03', 'I barely slept again. I am exhausted before the day has even started.'],
  [
    '2025-02-06',
    'I cannot concentrate on anything. I made a mistake in the report and I feel like a complete failure.',
  ],
  ['2025-02-08', 'Nothing is fun any more. I put on my favourite record and felt nothing at all.'],
  [
    '2025-02-11',
    'I told Priya I was busy so that I would not have to go out. I have been avoiding everyone and I feel so lonely.',
  ],
  [
    '2025-02-13',
    'I stayed in bed most of the weekend. I feel empty and low, and I have no energy to cook.',
  ],
  [
    '2025-02-16',
    'I have no appetite. Everything feels heavy and I cried in the car park before work.',
  ],
  ['2025-02-18', 'Another night awake. It feels like things will never get better.'],
  ['2025-02-21', 'I feel worthless. Everyone else copes, and I keep letting them down.'],
  [
    '2025-02-23',
    'I do not enjoy anything. The guitar has been in its case for a month, and I am too drained to care.',
  ],
  [
    '2025-02-26',
    'My brother came round without asking and made dinner. I told him how sad I have been. He said he would come with me to the doctor.',
  ],
  [
    '2025-03-01',
    'Saw the doctor. It was hard to say it out loud. I am still exhausted, but I have two weeks off and a referral.',
  ],
  ['2025-03-04', 'Slept badly again. I feel guilty about being off work.'],
  [
    '2025-03-07',
    'Walked to the end of the canal and back. I still feel low, but it was good to be outside.',
  ],
  [
    '2025-03-10',
    'First session with the counsellor. We made a list of small things to do each day.',
  ],
  ['2025-03-13', 'A bad day. I feel hopeless and I could not get off the sofa.'],
  ['2025-03-16', 'Slept seven hours! Made soup for the first time since January.'],
  [
    '2025-03-19',
    'Back at work for three days a week. I was nervous going in, but my manager has moved the deadline.',
  ],
  [
    '2025-03-23',
    'Went to choir and sat at the back. People were kind, and the Welsh has not improved.',
  ],
  [
    '2025-03-27',
    'Tired after work, but in an ordinary way. I played the guitar for twenty minutes.',
  ],
  ['2025-03-31', 'Lunch with Priya in the park. I am not waking up at night any more.'],
  ['2025-04-04', 'Planted tomatoes on the balcony. My niece has named all six of them.'],
  [
    '2025-04-09',
    'I worry a little about slipping back. The counsellor says to keep the walks going whatever happens.',
  ],
  ['2025-04-14', 'The concert went well, and my brother came. We all went for chips afterwards.'],
  [
    '2025-04-20',
    'A month ago I felt hopeless. Today I booked a week by the sea for June, and I am looking forward to it.',
  ],
  ['2025-04-26', 'Long walk along the canal. The herons have chicks.'],
] as const;

export const EXAMPLE: Collection = {
  name: 'An invented journal',
  authors: [[null, ENTRIES.map(([date, text]) => ({ date, text }))]],
  remarks: ['These were made up as an example, and are nobody’s.'],
};
