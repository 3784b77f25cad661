import { COUNTRIES, type CountryCode } from './helplines.ts';

const AMERICAN_CITIES = {
  US: `Adak Anchorage Boise Chicago Denver Detroit Fort_Wayne Indiana Indianapolis Juneau Kentucky
    Knox_IN Los_Angeles Louisville Menominee Metlakatla New_York Nome North_Dakota Phoenix
    Puerto_Rico Sitka Yakutat`,
  CA: `Atikokan Blanc-Sablon Cambridge_Bay Coral_Harbour Creston Dawson Dawson_Creek Edmonton
    Fort_Nelson Glace_Bay Goose_Bay Halifax Inuvik Iqaluit Moncton Montreal Nipigon Pangnirtung
    Rainy_River Rankin_Inlet Regina Resolute St_Johns Swift_Current Thunder_Bay Toronto Vancouver
    Whitehorse Winnipeg Yellowknife`,
};

const inAmerica = (cities: string): string[] =>
  cities.split(/\s+/).map((city) => `America/${city}`);

/** Each entry is a zone, or a folder of zones. Browsers still report some by their old names. */
const ZONES: [CountryCode, string[]][] = [
  ['US', [...inAmerica(AMERICAN_CITIES.US), 'Pacific/Honolulu', 'US']],
  ['CA', [...inAmerica(AMERICAN_CITIES.CA), 'Canada']],
  ['GB', ['Europe/London', 'Europe/Belfast', 'GB']],
  ['IE', ['Europe/Dublin', 'Eire']],
  ['AU', ['Australia']],
  ['NZ', ['Pacific/Auckland', 'Pacific/Chatham', 'NZ']],
  ['IN', ['Asia/Kolkata', 'Asia/Calcutta']],
];

/** The locale counts only when the zone names no place: browsers say en-US all over the world. */
export function guessCountry(timeZone: string | undefined, locale: string): CountryCode {
  const zone = `${timeZone ?? 'Etc'}/`;
  const match = ZONES.find(([, names]) => names.some((name) => zone.startsWith(`${name}/`)));
  if (match) return match[0];
  if (!/^(?:Etc|UTC|GMT|[+-]\d)/.test(zone)) return 'elsewhere';
  const region = /-([a-z]{2})\b/i.exec(locale)?.[1]?.toUpperCase();
  return region && region in COUNTRIES ? (region as CountryCode) : 'elsewhere';
}
