import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium, offlinePage } from "../../testing/browser.js";
import { scratchFolder } from "../../testing/command.js";
import { failingReport, hostileReports, MARKUP } from "../../testing/reports.js";
import { badge } from "./badge.js";
import { htmlReport } from "./html/report-page.js";
import { junitReport } from "./junit.js";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

function opened(report, options?) {
  const folder = scratchFolder({ "report.html": htmlReport(report) });
  return offlinePage(browser, pathToFileURL(join(folder, "report.html")).href, options);
}

test("the page works offline on a phone, and its grid leads to the cause", async () => {
  const replay = `npx pcacheck check ${"long/".repeat(40)}`;
  const page = await opened(failingReport({ replay }), { viewport: { width: 360, height: 700 } });
  await page.click(".grid .fails a");
  expect(await page.textContent(":target h2")).toContain("divided by d");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});

test.each(hostileReports)("a browser reads foreign text as text: $verdict", async (report) => {
  const page = await opened(report);
  expect(await page.textContent("main")).toContain(MARKUP);
  expect(await page.locator("img, script").count()).toBe(0);

  const strictlyParsed = (text) =>
    page.evaluate((xml) => {
      const document = new DOMParser().parseFromString(xml, "text/xml");
      return document.querySelector("parsererror") ? null : document.documentElement.textContent;
    }, text);
  expect(await strictlyParsed(junitReport(report))).toContain(MARKUP);
  expect(await strictlyParsed(badge(report))).toContain(report.verdict);
});
