import type { Page } from '@playwright/test';

/** A whole new text for the box, or one letter typed at a place in it. */
export type Change = string | { letter: string; at: number };

/**
 * Mean milliseconds from a change in the box, with Ctrl+Enter to skip the typing pause, to its
 * answer being laid out, or else painted.
 */
export function timeApp(
  page: Page,
  changes: Change[],
  until: 'laid out' | 'painted' = 'laid out',
): Promise<number> {
  return page.evaluate(
    async ([changes, until]) => {
      const box = document.querySelector('textarea')!;
      const result = document.querySelector('[data-testid=result]')!;
      box.focus();
      let total = 0;
      for (const change of changes) {
        if (typeof change === 'string') box.value = change;
        else box.setSelectionRange(change.at, change.at);
        // Each starts on a quiet page, as a person's would.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const start = performance.now();
        if (typeof change === 'string') box.dispatchEvent(new Event('input', { bubbles: true }));
        else document.execCommand('insertText', false, change.letter);
        box.dispatchEvent(
          new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: true, bubbles: true }),
        );
        await new Promise<void>((resolve, reject) => {
          new MutationObserver((_, observer) => {
            const failure = result.querySelector('[role=alert]');
            if (failure) reject(new Error(failure.textContent));
            if (!result.hasAttribute('data-label')) return;
            observer.disconnect();
            resolve();
          }).observe(result, { attributes: true, childList: true });
        });
        result.getBoundingClientRect();
        if (until === 'painted')
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        total += performance.now() - start;
      }
      return total / changes.length;
    },
    [changes, until] as const,
  );
}

/** Gives a way to ask for the longest main-thread task from now on, or 0 if none is long. */
export async function watchTasks(page: Page): Promise<() => Promise<number>> {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) durations.push(duration);
    }).observe({ type: 'longtask' });
    return durations;
  });
  return async () => Math.max(...(await tasks.jsonValue()));
}
