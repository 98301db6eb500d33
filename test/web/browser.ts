// Debian's Chromium, kept off the network, and the checks that every page must pass.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const TELEVISION = { viewport: { width: 1920, height: 1080 } };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The headless shell opens a page in under half the time. The flags for a camera need the whole browser. */
export function launch(...moreArgs: string[]): Promise<Browser> {
  const program = moreArgs.length > 0 ? 'chromium' : 'chromium-headless-shell';
  const places = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));
  return chromium.launch({
    executablePath: places.find((place) => existsSync(place)),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      ...moreArgs,
    ],
  });
}

/** `mishaps` gathers script errors, breaches of the content policy, and requests to anywhere but the table. */
export async function visit(browser: Browser, url: string, options: BrowserContextOptions, mishaps: string[]) {
  const page = await (await browser.newContext({ locale: 'en-GB', ...options })).newPage();
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => mishaps.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security') && mishaps.push(message.text()));
  page.on('request', (request) => {
    if (!request.url().startsWith(new URL(url).origin) && !request.url().startsWith('data:'))
      mishaps.push(request.url());
  });
  await page.goto(url);
  return page;
}

/** The page is told that it is hidden, or in view again. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'))`);
}

/** Everything that axe-core finds, however slight, and a page that is wider than its screen. */
export async function flaws(page: Page): Promise<string[]> {
  await page.evaluate(AXE);
  return page.evaluate(`axe.run().then(({ violations }) => [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ': ' + html)),
    ...(document.documentElement.scrollWidth > ${page.viewportSize()!.width} ? ['wider than the screen'] : []),
  ])`);
}

/** With MEXICO_SCREENSHOTS set to a folder, the tests leave their pictures there. */
export async function photograph(page: Page, name: string): Promise<void> {
  const folder = process.env.MEXICO_SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
