import type { Country } from '../app/help/helplines.ts';
import { Region } from '../app/help/region.svelte.ts';

/** The host's helplines, if it gave any, with the emergency number of the visitor's country. */
export class HostRegion extends Region {
  services = $state.raw<Country['services']>();

  override get country(): Country {
    return { ...super.country, services: this.services ?? super.country.services };
  }
}
