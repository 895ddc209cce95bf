import { expect, test } from "./support/fixtures.js";
import { catalogue, fairDeals, GAMES, link, patience, position } from "./support/games.js";
import { Model } from "./support/model.js";

const known = (game, place = 0) => `?game=${game}&seed=${catalogue(game)[place]}`;

for (const game of GAMES) {
  test(`hints alone win a first deal of ${game}, and never repeat a position`, async ({ table }) => {
    await table.open(`?game=${game}`);
    expect(fairDeals(game).get(await table.seed())).toBe("easy");
    await expect(table.deal).toContainText("winnable, easy");
    const positions = await table.winByHints();
    expect(new Set(positions).size).toBe(positions.length);
    await expect(table.ending).toContainText("with help");
  });
}

test("a hint names its cards and its purpose, marks them, and plays on the second press", async ({ table, page }) => {
  await table.open(link(position("careless"), 9));
  await table.press("Hint");
  await expect(table.message).toHaveText("Move the K♦ to an empty column. It frees the 4♦.");
  await expect(table.spoken).toContainText("Move the King of diamonds from column 8 to column 10. It frees the 4 of diamonds.");
  await expect(page.locator(".card.hinted")).toHaveAttribute("data-card", "KD");
  await expect(page.locator(".card.named")).toHaveAttribute("data-card", "4D");
  await expect(page.locator("[data-arrow=hint]")).toHaveCount(1);
  await table.press("Hint");
  expect((await table.piles())["10"]).toEqual(["KD"]);
});

test("on request a hint shows its plan, or what the tempting move would spoil", async ({ table, page }) => {
  await table.open(link(position("careless"), 9));
  await table.press("Hint", "Show the plan");
  await expect(table.message).toHaveText(/^①.K♦ to an empty column, ②.4♦ on 5♠, ③/);
  await expect(page.locator("[data-arrow=plan]")).toHaveText(["1", "2", "3", "4", "5", "6"]);
  await table.press("Play");
  expect((await table.piles())["10"]).toEqual(["KD"]);

  await table.open("?game=darwin&seed=a1");
  const whyNot = page.getByRole("button", { name: "Show why not" });
  for (;;) {
    await table.press("Hint");
    await expect(page.locator("[data-arrow=hint]")).toHaveCount(1);
    if (await whyNot.count()) break;
    await table.press("Hint");
  }
  await expect(table.message).toHaveText(/^Draw a card. The .*, but /);
  await table.press("Show why not");
  await expect(page.locator("[data-arrow=mistake]")).toHaveCount(1);
});

test("after leaving the line, hints still win", async ({ table }) => {
  const [game, seed] = ["triangle-one-deck", catalogue("triangle-one-deck")[0]];
  const model = new Model(game, seed);
  await table.open(known(game));
  await table.press("Hint");
  // Only the spoken hint names the column to keep away from.
  await expect(table.spoken).toContainText(/Draw a card|from column \d+ /);
  const hint = await table.spoken.textContent();
  await table.play(model, model.legal().find((move) => move !== "d" && !hint.includes(`from column ${parseInt(move)} `)));
  await expect(table.light).toHaveText("Winnable");
  await table.winByHints();
});

test("a losing move is reported, and the way back leads to a win", async ({ table, page }) => {
  const line = position("lost");
  const model = new Model(line.game, line.seed);
  await table.open(link(line, 0));
  await table.flip("Play safe cards", "Always select first");
  const verdicts = [];
  for (const move of line.moves.slice(0, -1)) {
    await table.play(model, move);
    await expect(table.light).toHaveText(/Winnable|Cannot be won/);
    verdicts.push(await table.light.textContent());
  }
  const lastWinnable = verdicts.indexOf("Cannot be won");
  await expect(table.message).toHaveText("This game can no longer be won.");
  // The worker has to work it out afresh.
  await table.reload();
  await table.press("Go back to where it was winnable. It counts as help");
  await expect(table.message).toContainText(/(was a mistake|lost the game).* Instead: /);
  expect(await table.piles()).toEqual(Model.after(line, lastWinnable).faceUp());
  await expect(page.locator("[data-arrow=mistake]")).toHaveCount(1);
  await expect(page.locator(".card.moved")).toHaveCount(0);
  await table.press("Redo");
  await expect(table.light).toHaveText("Cannot be won");
  await table.press("Undo");
  await table.winByHints();
});

/** Holds the worker's answers back until the test lets them through. */
const holdAnswers = (page) =>
  page.addInitScript(() => {
    window.held = [];
    const listen = Worker.prototype.addEventListener;
    Worker.prototype.addEventListener = function (type, listener, options) {
      const delayed = (event) => (event.data.Advised ? window.held.push(() => listener(event)) : listener(event));
      listen.call(this, type, delayed, options);
    };
  });

/** Makes the worker's clock gain so much at each look, so that its searches are as long on every machine. */
async function setWorkerPace(page, ms) {
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate(`{ let now = Date.now(); Date.now = () => (now += ${ms}); }`);
}

async function openSeed(table, seed) {
  await table.press("Menu", "Games and deals");
  await table.dialog.getByLabel("Seed or link").fill(seed);
  await table.press("Open");
}

test("a guess on show gives way to the winning move when one is found", async ({ table, page }) => {
  const outcomes = (...words) => patience(...words).split("\n").map((line) => line.split(" ")[2]);
  const [fair, glance, search] = [["play", "--ms", 100, "--no-clock"], ["solve", "--nodes", 15_000], ["solve", "--nodes", 100_000]].map(
    ([command, ...budget]) => outcomes(command, "triangle", 500_001, 30, ...budget),
  );
  const seed = 500_001 + fair.findIndex((outcome, place) => outcome === "stuck" && glance[place] === "unknown" && search[place] === "won");
  await holdAnswers(page);
  await table.open(known("triangle"));
  await expect.poll(() => page.evaluate("held.length")).toBeGreaterThan(0);
  await setWorkerPace(page, 8);
  await page.evaluate("held.length = 0");
  await openSeed(table, String(seed));
  await expect.poll(() => page.evaluate("held.length")).toBe(2);
  await page.evaluate("held.shift()()");
  await table.press("Hint");
  await expect(table.light).toHaveText(/chance$/);
  await expect(table.message).toContainText("No win is known, so this is a guess.");
  await page.evaluate("held.shift()()");
  await expect(table.light).toHaveText("Winnable");
  await expect(table.message).toHaveText(/^(This takes hindsight. )?(Move|Draw)/);
});

test("a deal that was lost from the start says so, and offers another", async ({ table, page }) => {
  await table.open("?game=triangle-one-deck&seed=808874917#moves=d");
  await expect(table.message).toHaveText("This deal cannot be won.");
  await expect(page.getByRole("note").getByRole("button").first()).toHaveText("New deal");
});

test("no answer about an earlier position is shown, however late it comes", async ({ table, page }) => {
  await holdAnswers(page);
  const line = position("lost");
  await table.open(link(line, -1));
  await expect.poll(() => page.evaluate("held.length")).toBe(1);
  await table.press("Hint");
  for (let undone = 1; undone < line.moves.length; undone++) await page.keyboard.press("u");
  await page.evaluate("held.shift()()");
  await expect(table.light).toHaveText("Checking");
  await expect(page.locator(".hinted")).toHaveCount(0);
  await expect(async () => {
    await page.evaluate("held.splice(0).forEach((answer) => answer())");
    expect(await table.light.textContent()).toBe("Winnable");
  }).toPass();
});

test("with nothing proved the light gives the chance and can think longer, and a hint is called a guess", async ({ table, page }) => {
  await table.open("?game=darwin&seed=500001");
  await expect(table.deal).not.toContainText("winnable");
  await setWorkerPace(page, 500);
  await expect(table.light).toHaveText("Slim chance");
  await table.press("Slim chance", "Think longer");
  await expect(table.message).toHaveText("No win was found, and none was ruled out.");
  await table.press("Hint");
  await expect(table.message).toContainText("No win is known, so this is a guess.");
});

test("the worker is told to rest when the page is hidden or the light is off", async ({ table, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.resting = message.Advise?.task === "Rest";
      post.call(this, message);
    };
  });
  await table.open("?game=darwin&seed=500001");
  await expect.poll(() => page.evaluate("window.resting")).toBeDefined();
  await table.setHidden(true);
  await table.tap("stock");
  expect(await page.evaluate("resting")).toBe(true);
  await table.setHidden(false);
  await table.flip("Show if it is winnable");
  await table.tap("stock");
  expect([await page.evaluate("resting"), await table.light.count()]).toEqual([true, 0]);
});

test("the solution can be watched, paused, stepped, sped up and taken over", async ({ table, page }) => {
  await page.clock.install();
  await table.open(known("triangle-one-deck"));
  await table.press("Winnable");
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.press(/^Watch the solution/);
  const movesAfter = async (ms) => (await page.clock.runFor(ms), table.moveCount());
  expect(await movesAfter(1700)).toBe(2);
  await table.press("Pause", "Step");
  expect(await movesAfter(5000)).toBe(3);
  await table.press("Speed 1×");
  // With the clock stopped, the next press would be the second half of a double tap.
  await page.clock.runFor(1000);
  await table.press("Speed 2×", "Play");
  expect(await movesAfter(1500)).toBe(11);
  await table.press("Take over");
  expect(await movesAfter(5000)).toBe(11);
  await page.clock.resume();
  await table.press("Menu", /^Watch the solution/, "Speed 1×", "Speed 2×", "Speed 4×");
  await expect(table.element).toHaveAttribute("data-status", "won", { timeout: 60_000 });
  expect((await table.records()).slice(0, 2)).toEqual([0, 0]);
});

test("the daily deal follows the calendar date, in any time zone", async ({ browser, host }) => {
  const daily = async (timezoneId, time) => {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(time);
    await page.goto(`${host.url}?game=darwin`);
    await page.getByRole("button", { name: /^Darwin/ }).click();
    await page.getByRole("button", { name: "Daily deal" }).click();
    await expect(page.getByRole("button", { name: /daily · winnable/ })).toBeVisible();
    return page.locator("[data-seed]").getAttribute("data-seed").finally(() => page.close());
  };
  const inAuckland = await daily("Pacific/Auckland", "2027-03-05T00:30+13:00");
  expect(await daily("America/Los_Angeles", "2027-03-05T23:30-08:00")).toBe(inAuckland);
  expect(await daily("Europe/London", "2027-03-06T00:30Z")).not.toBe(inAuckland);
});

test.describe("without the worker", () => {
  test.use({ mayLogErrors: true });

  for (const file of ["worker.js", "worker.wasm"]) {
    test(`with ${file} blocked, the game goes on and says so`, async ({ table, context }) => {
      await context.route(`**/${file}*`, (route) => route.abort());
      await table.open("?seed=1");
      await expect(table.light).toHaveText("Advice unavailable");
      await table.tap("9", 8);
      await table.press("Hint");
      await expect(table.message).toContainText("Advice is unavailable");
      expect(await table.moveCount()).toBe(2);
    });
  }

  test("a worker that dies silently is noticed, and started again on request", async ({ table, page }) => {
    await page.clock.install();
    await table.open(known("triangle"));
    await table.press("Winnable", "Close");
    await page.workers()[0].evaluate("setTimeout(close)");
    await expect.poll(() => page.workers().length).toBe(0);
    await table.press("New deal");
    await page.clock.fastForward(13_000);
    await expect(table.light).toHaveText("Advice unavailable");
    await table.press("Hint");
    await expect(table.light).toHaveText("Winnable");
  });

  test("a stalled worker is given up on, tried again one at a time, and answers a waiting hint", async ({ table, page, context }) => {
    const stalled = [];
    await context.route("**/worker.wasm", (route) => stalled.push(route));
    await page.clock.install();
    await table.open(known("triangle"));
    await expect.poll(() => stalled.length).toBe(1);
    await page.clock.fastForward(13_000);
    await expect(table.light).toHaveText("Advice unavailable");
    await table.press("Hint", "Hint", "Hint");
    await expect.poll(() => stalled.length).toBe(2);
    await stalled[1].continue();
    await expect(page.locator("[data-arrow=hint]")).toHaveCount(1);
    expect(stalled).toHaveLength(2);
  });

  test("a stalled line is asked for once, hints do without it, and it is used when it comes", async ({ table, context }) => {
    const stalled = [];
    await context.route("**/catalogue/*", (route) => stalled.push(route));
    await table.open(known("darwin", 1));
    await setWorkerPace(table.page, 500);
    await table.press("Hint");
    await expect(table.message).toContainText("a guess");
    for (let moves = 0; moves < 2; moves++) {
      await table.press("Hint", "Undo", "Hint");
      await expect(table.message).toContainText("a guess");
    }
    await expect.poll(() => stalled.length).toBeGreaterThan(0);
    expect(stalled.filter((route) => !route.request().failure())).toHaveLength(1);
    await context.unrouteAll({ behavior: "ignoreErrors" });
    await stalled.at(-1).continue().catch(() => {});
    await expect(table.light).toHaveText("Winnable");
    await expect(table.message).not.toContainText("a guess");
  });

  test("a dead end is still recognised, with every way out", async ({ table, context }) => {
    await context.route("**/worker.js*", (route) => route.abort());
    await table.open(link(position("deadEnd")));
    await expect(table.element).toHaveAttribute("data-status", "playing");
    await expect(table.ending).toContainText("only moves left go in circles");
    await expect(table.ending.getByRole("button", { name: /^(?!Close)/ })).toHaveText(["Go back to where it was winnable", "Review", "Undo", "Restart", "New deal"]);
    await expect(table.ending).toContainText("A review, or going back to a win, counts as help.");
  });
});
