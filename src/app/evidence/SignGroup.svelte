<script lang="ts">
  import type { ModelInfo } from '../../engine/protocol.ts';
  import type { Evidence } from './evidence.svelte.ts';
  import { describeSign, type Group } from './findings.ts';
  import { describeReliability } from './reliability.ts';
  import SentenceLinks from './SentenceLinks.svelte';
  import { SIGN_NAMES } from './themes.ts';

  interface Props {
    group: Group;
    evidence: Evidence;
    reliability: ModelInfo['reliability'];
  }

  const { group, evidence, reliability }: Props = $props();
</script>

<div>
  <h4>{group.name}</h4>
  <ul>
    {#each group.findings as finding (finding.id)}
      <li data-sign={finding.id} data-status={finding.status}>
        <p>
          <span class="name">{SIGN_NAMES[finding.id]}</span>
          <span class="reliability">{describeReliability(reliability[finding.id])}</span>
        </p>
        <SentenceLinks name={describeSign(finding)} sentences={finding.sentences} {evidence} />
      </li>
    {/each}
  </ul>
</div>

<style>
  h4 {
    padding-bottom: 0.25rem;
    border-bottom: 1px solid var(--line);
    color: var(--accent);
    font-size: var(--fine);
    font-weight: 600;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.75rem;
    align-items: center;
    justify-content: space-between;
    padding-top: 0.625rem;
  }

  p {
    display: grid;
    flex: 1 1 15rem;
  }

  .name {
    font-size: 0.9375rem;
    font-weight: 500;
  }

  .reliability {
    color: var(--muted);
    font-size: 0.75rem;
  }
</style>
