<script lang="ts">
  import { COUNTRIES } from './helplines.ts';
  import type { Region } from './region.svelte.ts';

  const { region, isUrgent = false }: { region: Region; isUrgent?: boolean } = $props();
  const id = $props.id();
</script>

<div class="helplines">
  <ul>
    {#each region.country.services as service (service.name)}
      <li>
        <span class="service">{service.name}</span>
        <span class="contacts">
          {#each service.contacts as { href, label } (href)}
            <!-- A web page opens beside this one, so that the text is not lost. -->
            <a
              class={['button small', { primary: isUrgent }]}
              {href}
              target={href.startsWith('https:') ? '_blank' : undefined}
              rel="noreferrer"
            >
              {label}
            </a>
          {/each}
        </span>
      </li>
    {/each}
  </ul>
  <div class="footing">
    <p>
      If a life is in danger, call
      {#each region.country.emergency as { href, label }, index (href)}
        {index > 0 ? ' or ' : ''}<a {href}>{label}</a>
      {:else}
        your local emergency number
      {/each}
      now.
    </p>
    <span>
      <label class="visually-hidden" for={id}>Country</label>
      <select
        {id}
        autocomplete="off"
        bind:value={() => region.code, (code) => (region.code = code)}
      >
        {#each Object.entries(COUNTRIES) as [code, { name }] (code)}
          <option value={code}>{name}</option>
        {/each}
      </select>
    </span>
  </div>
</div>

<style>
  .helplines,
  ul {
    display: grid;
    gap: 0.625rem;
  }

  li,
  .footing,
  .contacts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem 0.5rem;
    align-items: center;
    justify-content: space-between;
  }

  .service {
    font-size: 0.9375rem;
    font-weight: 600;
  }

  .footing {
    font-size: var(--small);

    a {
      font-weight: 600;
    }
  }
</style>
