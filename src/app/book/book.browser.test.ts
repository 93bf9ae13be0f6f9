/** The book as the command writes it, opened from a file in Chromium. */
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { contents } from "../../../properties/contents.js";
import { run as runInNode } from "../statements/run.js";
import { launchChromium, offlinePage } from "../../testing/browser.js";
import { pcacheck } from "../../testing/command.js";
import { pictures } from "./pictures/index.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const folder = mkdtempSync(join(tmpdir(), "pcacheck-"));
let browser;

beforeAll(async () => {
  expect((await pcacheck(["book", folder])).exitCode).toBe(0);
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

const open = (file, options) =>
  offlinePage(browser, pathToFileURL(join(folder, file)).href, options);

async function openEntry(id) {
  const chapter = contents.find(({ statements }) => statements.some((entry) => entry.id === id));
  return (await open(`${chapter.id}.html`)).locator(`#${id} form`);
}

async function run(form, choices = {}) {
  for (const [name, value] of Object.entries(choices))
    await form.locator(`[name=${name}]`).selectOption(value);
  await form.getByRole("button").click();
  await form.locator(".result[aria-busy=false] .verdict").waitFor({ timeout: 120_000 });
  return form.locator(".result").innerText();
}

test("a law holds on the reference, and shows a counterexample on a planted fault", async () => {
  const form = await openEntry("orthonormality");
  expect(await run(form)).toMatch(/^Held on \d+ inputs/);
  expect(await run(form, { digits: "50" })).toMatch(/^Held.*--digits 50/s);
  expect(await run(form, { fault: { index: 1 } })).toMatch(/^Fault caught.*Given.*✗ Fails/s);
  expect(await form.getByText("The fault.").filter({ visible: true }).count()).toBe(1);
});

test("a myth is refuted with the counterexample that Node finds", async () => {
  const form = await openEntry("svd-only-rotates");
  expect(await run(form)).toMatch(/^Refuted/);
  const myth = contents
    .flatMap(({ statements }) => statements)
    .find(({ id }) => id === "svd-only-rotates");
  const { counterexample } = await runInNode(myth, { seed: 1 });
  expect(await form.locator(".matrix").first().locator("td").allInnerTexts()).toEqual(
    counterexample.given[0].cells.flat(),
  );
});

test("a run can be stopped and started again", async () => {
  const form = await openEntry("rayleigh");
  await form.evaluate((element) => [element.requestSubmit(), element.requestSubmit()]);
  expect(await form.locator(".result").innerText()).toBe("Stopped.");
  expect(await run(form)).toMatch(/^Held.*--seed 2/s);
});

test.each(contents)(
  "every button of $id works",
  { timeout: 900_000 },
  async ({ id, statements }) => {
    const page = await open(`${id}.html`);
    for (const entry of statements) {
      const form = page.locator(`#${entry.id} form`);
      expect(await run(form), entry.id).toMatch(entry.kind === "myth" ? /^Refuted/ : /^Held/);
      const [fault] = entry.catches ?? [];
      if (fault) expect(await run(form, { fault }), entry.id).toMatch(/^Fault caught/);
    }
  },
);

test("the line follows the mouse, a finger and the keyboard, and the sum stays", async () => {
  const page = await open("best-line.html", PHONE);
  const figure = page.locator("#picture-line");
  const area = figure.locator(".area").first();
  await area.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await area.boundingBox();
  const at = (right, up) => ({ x: box.x + box.width / 2 + right, y: box.y + box.height / 2 - up });
  const shown = () => figure.locator("output, dd").allInnerTexts();

  await page.mouse.move(...Object.values(at(0, 100)));
  await page.mouse.down();
  await page.mouse.move(...Object.values(at(-100, 100)));
  await page.mouse.up();
  await expect.poll(shown).toEqual(["0.461", "2.539", "3.000", "135°"]);

  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", at(100, 0));
  for (const up of [30, 60, 100]) await touch("touchMove", at(100, up));
  await touch("touchEnd");
  await expect.poll(shown).toEqual(["2.539", "0.461", "3.000", "45°"]);

  await figure.getByRole("slider").press("ArrowLeft");
  await expect.poll(shown).toEqual(["2.560", "0.440", "3.000", "44°"]);
});

test.each(pictures)("the picture $id is redrawn by each slider and by a drag", async (picture) => {
  const figure = (await open(`${picture.chapter}.html`)).locator(`#picture-${picture.id}`);
  await figure.locator("svg").first().waitFor();
  const moves = (await figure.getByRole("slider").all()).map((slider) => () => slider.press("End"));
  moves.push(() =>
    figure
      .locator("[data-drag]")
      .first()
      .click({ position: { x: 100, y: 100 } }),
  );
  for (const move of moves) {
    // The ids of clip paths change on every drawing.
    const drawn = async () =>
      (await figure.locator(".panels").innerHTML()).replace(/plot-clip-\d+/g, "");
    const before = await drawn();
    await move();
    await expect.poll(drawn).not.toBe(before);
  }
});

test("no page is wider than a phone, even with everything unfolded", async () => {
  const page = await open("index.html", PHONE);
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".html"))) {
    await page.goto(pathToFileURL(join(folder, file)).href);
    const width = await page.evaluate(async () => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
      return document.documentElement.scrollWidth;
    });
    expect(width, file).toBe(PHONE.viewport.width);
  }
});
