import { expect } from '@playwright/test';
import { expectAccessible, test } from './site.ts';

test('measures this device, can be stopped, and times no software adapter', async ({
  page,
  site,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const values = page.getByTestId('timings').locator('dt + dd');
  await page.goto(site.url);
  await button('Speed').click();

  await button('Measure').click();
  await expect.poll(() => page.workers().length).toBe(2);
  await button('Stop').click();
  await expect.poll(() => page.workers().length).toBe(1);

  await button('Measure').click();
  await expect(values).toHaveText([/^[\d.,]+ ms$/, /^[\d.,]+ ms$/, /\d a second$/, 'Not measured']);
  await expect(button('Measure')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  expect(site.requests.join()).not.toContain('runtime-webgpu');
  await expectAccessible(page);
});
