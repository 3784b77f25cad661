export interface Contact {
  label: string;
  href: string;
}

export interface Country {
  name: string;
  services: { name: string; contacts: Contact[] }[];
  emergency: Contact[];
}

function dial(number: string): Contact {
  return { label: number, href: `tel:${number.replaceAll(' ', '')}` };
}

export function call(number: string): Contact {
  return { ...dial(number), label: `Call ${number}` };
}

export function text(number: string, keyword?: string): Contact {
  const href = `sms:${number.replaceAll(' ', '')}`;
  // "?&body=" is the one form that both Android and iOS read.
  return keyword
    ? { label: `Text ${keyword} to ${number}`, href: `${href}?&body=${keyword}` }
    : { label: `Text ${number}`, href };
}

/** index.html repeats these for a browser with no scripts, and a test keeps the two in step. */
export const COUNTRIES = {
  US: {
    name: 'United States',
    services: [{ name: '988 Suicide & Crisis Lifeline', contacts: [call('988'), text('988')] }],
    emergency: [dial('911')],
  },
  CA: {
    name: 'Canada',
    services: [{ name: '9-8-8 Suicide Crisis Helpline', contacts: [call('988'), text('988')] }],
    emergency: [dial('911')],
  },
  GB: {
    name: 'United Kingdom',
    services: [
      { name: 'Samaritans', contacts: [call('116 123')] },
      { name: 'Shout', contacts: [text('85258', 'SHOUT')] },
    ],
    emergency: [dial('999')],
  },
  IE: {
    name: 'Ireland',
    services: [
      { name: 'Samaritans', contacts: [call('116 123')] },
      { name: 'Pieta', contacts: [call('1800 247 247')] },
      { name: 'Support by message', contacts: [text('50808')] },
    ],
    emergency: [dial('112'), dial('999')],
  },
  AU: {
    name: 'Australia',
    services: [{ name: 'Lifeline', contacts: [call('13 11 14'), text('0477 13 11 14')] }],
    emergency: [dial('000')],
  },
  NZ: {
    name: 'New Zealand',
    services: [{ name: 'Need to Talk?', contacts: [call('1737'), text('1737')] }],
    emergency: [dial('111')],
  },
  IN: {
    name: 'India',
    services: [{ name: 'Tele-MANAS', contacts: [call('14416')] }],
    emergency: [dial('112')],
  },
  elsewhere: {
    name: 'Elsewhere',
    services: [
      {
        name: 'Find a helpline near you',
        contacts: [{ label: 'findahelpline.com', href: 'https://findahelpline.com' }],
      },
    ],
    emergency: [],
  },
} satisfies Record<string, Country>;

export type CountryCode = keyof typeof COUNTRIES;
