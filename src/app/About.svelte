<script lang="ts">
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <h2 {id}>Good to know</h2>
  <dl>
    <div>
      <dt>It reads words, not people</dt>
      <dd>
        A result describes a piece of writing. It is not a diagnosis, and is no way to screen or
        watch anyone.
      </dd>
    </div>
    <div>
      <dt>It makes mistakes</dt>
      <dd>
        It misses things, and tools like it work less well for some groups and ways of writing. A
        result never shows that someone is fine.
      </dd>
    </div>
    <div>
      <dt>Your writing stays here</dt>
      <dd>
        The model runs in this browser tab. Nothing you write is sent or saved, and it is gone when
        you close the page.
      </dd>
    </div>
  </dl>
</section>

<style>
  section,
  dl {
    display: grid;
    gap: 0.875rem;
  }

  section {
    max-width: 34rem;
    padding-inline: 0.25rem;
  }

  dl {
    font-size: var(--small);
  }

  dt {
    font-weight: 600;
  }

  dd {
    color: var(--muted);
  }
</style>
