import { guessCountry } from './country.ts';
import { COUNTRIES, type Country } from './helplines.ts';

/** Whose helplines are shown, shared by every list of them on the page. */
export class Region {
  code = $state(guessCountry(Intl.DateTimeFormat().resolvedOptions().timeZone, navigator.language));

  get country(): Country {
    return COUNTRIES[this.code];
  }
}
