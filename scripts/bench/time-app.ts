import type { Page } from '@playwright/test';

/** Mean milliseconds from a text entering the box, and Analyze being pressed, to its laid-out answer. */
export function timeApp(page: Page, texts: string[]): Promise<number> {
  return page.evaluate(async (texts) => {
    const box = document.querySelector('textarea')!;
    const result = document.querySelector('[data-testid=result]')!;
    const button = [...document.querySelectorAll('button')].find(
      (each) => each.textContent.trim() === 'Analyze',
    )!;
    let total = 0;
    for (const text of texts) {
      box.value = text;
      box.getBoundingClientRect();
      // Each text starts on a quiet page, as a person's would.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      box.dispatchEvent(new Event('input', { bubbles: true }));
      button.click();
      await new Promise<void>((resolve) => {
        new MutationObserver((_, observer) => {
          if (!result.hasAttribute('data-label')) return;
          observer.disconnect();
          resolve();
        }).observe(result, { attributes: true });
      });
      result.getBoundingClientRect();
      total += performance.now() - start;
    }
    return total / texts.length;
  }, texts);
}
