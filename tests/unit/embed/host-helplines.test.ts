import { expect, test } from 'vitest';
import { parseHelplines } from '../../../src/embed/host-helplines.ts';

const line = (fields: object) => JSON.stringify([{ name: 'Nightline', ...fields }]);

test('each link is made from what its label shows', () => {
  const json = line({ call: '+44 20 7946 0000', text: '85258', url: 'https://help.test/chat' });
  expect(parseHelplines(json)).toEqual({
    services: [
      {
        name: 'Nightline',
        contacts: [
          { label: 'Call +44 20 7946 0000', href: 'tel:+442079460000' },
          { label: 'Text 85258', href: 'sms:85258' },
          { label: 'help.test', href: 'https://help.test/chat' },
        ],
      },
    ],
  });
});

test.each(['(555) 010-0199', '1-800-555-0199', ' 988 '])('"%s" is a number', (call) => {
  expect(parseHelplines(line({ call }))).toHaveProperty('services');
});

test.each([
  ['', 'not valid JSON'],
  ['null', 'must be a list'],
  ['[]', 'not removed'],
  [line({}), 'a number or a url'],
  [line({ name: ' \u200b', call: '988' }), 'needs a name'],
  [line({ call: '' }), '3 to 15 digits'],
  [line({ phone: '988' }), 'call, text and url'],
  [line({ url: 'javascript:void 0' }), 'https://'],
  [line({ url: 'https://' }), 'not a web address'],
  ['[{"name":"A","call":"988"},{"name":"A","text":"988"}]', 'same name'],
])('%s is refused: %s', (json, problem) => {
  expect(parseHelplines(json)).toEqual({ problem: expect.stringContaining(problem) as string });
});
