import assert from "node:assert/strict";
import { test } from "node:test";
import { boardIn, eventually, inBrowsers, PAGE, setFrameTime } from "./support.js";

const ACCENT = [185, 61, 11];
const cellText = (board, row, col) => board.text(`#square-${row}-${col}`);

inBrowsers("Moves, Reach and Tour", ({ open }) => {
  test("Moves lists all eight, and a legal one can be made", async () => {
    const page = await open(`${PAGE}#mode=moves&from=a1&holes=c2`);
    const board = boardIn(page);
    await board.answers("1 legal move");
    const rows = await page.$$eval("knight-board >>> tbody tr", (rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
    );
    assert.deepEqual(rows.slice(4, 7), [
      ["5", "2 up, 1 right", "b3", "Legal"],
      ["6", "2 up, 1 left", "—", "Off the board"],
      ["7", "1 up, 2 right", "c2", "Into a hole"],
    ]);
    await board.press("Make move 5, to b3");
    await board.answers("6 legal moves");
    await board.click([4, 3]);
    await board.answers("7 legal moves");
  });

  test("Reach gives the reason, the routes and the squares possible after K moves", async () => {
    const page = await open(`${PAGE}#mode=reach&moves=100`);
    const board = boardIn(page);
    await board.answers("Yes");
    await board.shows("dl", /Fewest moves ?6 ?Shortest routes ?108/);
    await board.type("moves", "4");
    await board.answers("No");
    assert.match(await board.text(".summary"), /6/);
    await board.drag([0, 7], [6, 1]);
    await board.answers("Yes");
    await board.press("Step back");
    await eventually(() => cellText(board, 7, 1), /fewest moves 3, possible after 3/);
    assert.match(await cellText(board, 7, 2), /fewest moves 2, not possible after 3/);
    assert.match(await board.text("[role=grid]"), /walker, fewest moves 3/);
    assert.deepEqual(await board.colour([7, 1], [8, 8], [0.5, 0.68]), ACCENT);
    await board.drag([7, 0], [5, 2]);
    await eventually(() => board.attribute("from"), "c3");
  });

  test("Reach works on the infinite board", async () => {
    const board = boardIn(await open(`${PAGE}#mode=reach&size=infinite&from=0,0&to=0,-2&moves=2`));
    await board.answers("Yes");
    await board.shows(".details p", /\(0,0\) → .* → \(0,-2\)/);
    await board.set({ to: "1000000000,0" });
    await board.shows("dl", /500,000,000/);
  });

  test("Solve draws a tour, or marks why none starts", async () => {
    const page = await open(`${PAGE}#mode=tour&size=7&from=b1`);
    const board = boardIn(page);
    await board.answers("No");
    assert.match(await board.text(".summary"), /colour/);
    await eventually(() => cellText(board, 0, 1), /no tour starts here/);
    await setFrameTime(page, 0);
    await board.click([3, 3], [7, 7]);
    await board.answers("Yes");
    await board.press("Pause");
    await (await board.part("[name=step]")).press("End");
    await board.shows("[role=grid]", /knight, number 49/);
    assert.equal(await cellText(board, 3, 3), "d4: start, number 1");
  });

  test("the searches count their steps, forwards and back", async () => {
    const page = await open(`${PAGE}#mode=tour&size=5&view=warnsdorff&step=23`);
    const board = boardIn(page);
    await board.answers("24 of 25");
    await board.press("Step forward");
    await board.answers("Found");
    await board.shows("dl", /tried ?24 ?Steps taken back ?0/);
    await board.press("Step back");
    await board.answers("24 of 25");
    await board.choose("view", "brute-force");
    await board.type("size", "3");
    await board.answers("1 of 9");
    await setFrameTime(page, 250);
    await (await board.part("[aria-label=Play]")).click();
    await board.answers("None");
    await board.shows("dl", /tried ?14 ?Steps taken back ?14/);
  });

  test("a game has undo, redo, a warning and a hint, and survives a reload", async () => {
    const page = await open(`${PAGE}#mode=tour&view=play&size=5&from=c2`);
    const board = boardIn(page);
    await board.answers("1 of 25");
    await board.click([2, 2], [5, 5]);
    await eventually(() => board.attribute("from"), "c3");
    await board.press("Hint");
    await board.shows(".summary", /^Try \w\d\./);
    await board.click([4, 1], [5, 5]);
    await board.answers("2 of 25");
    await board.click([2, 0], [5, 5]);
    await board.answers("3 of 25");
    await board.click([0, 0], [5, 5]);
    await board.press("Undo");
    await board.answers("2 of 25");
    await page.reload();
    await board.answers("2 of 25");
    await board.press("Redo");
    await board.answers("3 of 25");
    await board.set({ from: "b3", path: "d4 c2 e3", step: null });
    await eventually(() => cellText(board, 4, 0), "a1: cut off");
  });

  test("a game outlives a visit to another mode, and Back undoes giving it up", async () => {
    const page = await open(`${PAGE}#mode=tour&view=play&size=5`);
    const board = boardIn(page);
    await board.answers("1 of 25");
    await board.drag([4, 0], [2, 1], [5, 5]);
    await board.answers("2 of 25");
    await board.press("Probability");
    await page.reload();
    await board.press("Tour");
    await board.press("Play");
    await board.answers("2 of 25");
    await board.press("New game");
    await board.answers("1 of 25");
    await page.evaluate("history.back()");
    await board.answers("2 of 25");
  });

  test("a pasted grid is checked and drawn", async () => {
    const board = boardIn(await open(`${PAGE}#mode=tour&view=check`));
    await board.answers("Paste a grid");
    await board.set({
      grid: "[[0,15,10,19,14],[11,20,1,12,9],[16,23,8,5,2],[21,6,3,18,13],[24,17,22,7,4]]",
    });
    await board.answers("No");
    assert.match(await board.text(".summary"), /11 to 12/);
    await eventually(() => cellText(board, 1, 0), /bad step, number 11/);
    assert.match(await board.text(".summary"), /a4 to d4/);
    await board.set({ grid: "1 4 7 10\n12 9 2 5\n4 6 11 8" });
    await board.shows(
      "[role=grid]",
      /b3: repeated, number 4.*a2: number 12.*a1: repeated, number 4/,
    );
    await board.type("grid", "1 4 7 10\n12 9 2 5\n3 6 11 8");
    await board.answers("Yes");
  });
});
