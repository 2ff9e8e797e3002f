// How long large inputs take in the site, and the longest that the page is kept from answering.

import { test } from "node:test";

import { DESK, arrive } from "./visitor.js";

const INPUTS = [
  ["N = 1,000,000", "Maximus", "1000000\n0\n", "422,765 digits"],
  ["10 MB in one stock", "Triples", `5000001\n${"7 ".repeat(5_000_001)}\n0\n`, "833333 perfect"],
  ["10 MB of 6-card stocks", "Triples", `${"6\n1 3 1 4 1 6\n".repeat(714_286)}0\n`, "714,286"],
  ["10 MB of queries", "Maximus", `${"4999\n".repeat(2_000_000)}0\n`, "for 4,999 armies"],
  ["10 MB of boxes", "Turtles", `9\n${"0123456789".repeat(1_000_000)}\n`, "the boxes run out"],
];

for (const [name, puzzle, input, answer] of INPUTS) {
  test(name, async (t) => {
    const user = await arrive(t, DESK);
    await user.tap(puzzle);
    await user.choose("Open…", "large.in", input);
    const started = performance.now();
    // The browser reports only pauses of 50 ms or more.
    await user.page.evaluate(() => {
      window.pauses = [];
      const note = (tasks) => window.pauses.push(...tasks.getEntries().map((task) => task.duration));
      new PerformanceObserver(note).observe({ type: "longtask" });
    });
    await user.sees(answer);
    const seconds = (performance.now() - started) / 1000;
    await user.tap("Charts", "Learn", "Answer");
    await user.page.waitForTimeout(2000);
    const longest = await user.page.evaluate(() => Math.max(0, ...window.pauses));
    t.diagnostic(`answered in ${seconds.toFixed(1)} s; longest pause ${longest ? longest : "under 50"} ms`);
  });
}
