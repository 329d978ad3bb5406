// A short run of random actions. The benchmark's `monkey` section runs 10,000.
import { expectFreshResults, keepingFocus, monkey, watchBoards } from "./monkey.js";
import { expect, open, test } from "./app.js";

const ACTIONS = 250;

for (const seed of [1, 2]) {
  test(`${ACTIONS} random actions from seed ${seed} leave no error, no stale result, no lost board and no lost focus`, async ({
    page,
    errors,
  }) => {
    test.setTimeout(240_000);
    await open(page);
    const act = await watchBoards(page, await monkey(page, seed));
    for (let action = 1; action <= ACTIONS; action++) {
      await keepingFocus(page, act);
      expect(errors, `action ${action} at ${page.url()}`).toEqual([]);
      await expectFreshResults(page);
    }
  });
}
