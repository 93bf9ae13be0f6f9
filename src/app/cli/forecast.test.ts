import { expect, test } from "vitest";
import { Forecast } from "./forecast.js";

/** What is said, and when, in a run of 2,500 inputs. */
function forecasts(secondsFor) {
  const forecast = new Forecast();
  let now = 0;
  return Array.from({ length: 2500 }, (_, i) => {
    const sentence = forecast.after(i + 1, 2500, (now += secondsFor(i)));
    return { now, sentence };
  }).filter(({ sentence }) => sentence);
}

test("a long run says early how long it will take, and then only a few times", () => {
  const said = forecasts(() => 0.3);
  expect(said[0].now).toBeLessThan(5);
  expect(said[0].sentence).toMatch(/^about 12 minutes to go/);
  expect(said).toHaveLength(4);
});

test("a short run is silent, even with a warm-up or a hang in it", () => {
  expect(forecasts((i) => ([1, 2, 3, 40].includes(i) ? 12 : 0.002))).toEqual([]);
});
