// Each view opens on something worth seeing, and says it once, in plain words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { figureOf } from "../../web/figure/figure.ts";
import { MODES } from "../../web/modes/index.ts";
import { openBoard } from "./board-support.js";

const VIEWS = Object.entries(MODES).flatMap(([mode, { views }]) =>
  Object.keys(views).map((view) => ({ mode, view })),
);

test("an answer is given once", async () => {
  for (const [link, number] of [
    ["mode=reach&view=fewest", "108"],
    ["mode=tour&view=every-start&controls=none", "63 "],
    ["mode=wander&view=walker&step=100", "0.595%"],
    ...["stay", "position", "recurrence", "crowd"].map((view) => [`view=${view}`, "0.355652"]),
  ]) {
    assert.equal((await openBoard(link)).text.split(number).length - 1, 1, link);
  }
  assert.equal((await openBoard("size=50&moves=10")).words, "100% · exactly 1");
  assert.equal((await openBoard("size=3&from=b2&moves=2")).words, "0% · exactly 0");
});

test("Count opens on a board that it can count, unless the reader has made one", async () => {
  const board = await openBoard("mode=tour&size=8&from=h8");
  await board.press("Count");
  assert.equal(board.headline, "304");
  assert.doesNotMatch(board.text, /Tour 0/);
  const own = await openBoard("mode=tour&size=8&path=b3");
  await own.press("Count");
  assert.deepEqual([own.attributes.size, own.attributes.path], ["8", "b3"]);
});

test("the crowd sets off when it is chosen", async () => {
  const board = await openBoard("");
  await board.press("Crowd");
  assert.deepEqual([board.controller.player.playing, board.attributes.step], [true, "0"]);
});

test("a tour has no crosses, and a stuck game no marks on its empty squares", async () => {
  assert.equal((await openBoard("mode=tour&size=5&from=a1")).scene.barred, undefined);
  assert.ok((await openBoard("mode=tour&size=5&from=b1")).scene.barred(1));
  const stuck = await openBoard("mode=tour&view=play&size=5&from=b3&path=d4 c2 a1");
  assert.equal(stuck.headline, "Stuck");
  assert.deepEqual(
    stuck.scene.badges.map(({ name }) => name),
    ["start"],
  );
});

test("the discs of the moves that leave the board hide no coordinate", async () => {
  const { controller } = await openBoard("mode=moves&from=b2&notation=chess");
  const figure = figureOf([controller.presenter.showing], "light");
  for (const name of "abcdefgh") assert.ok(figure.includes(`>${name}<`), name);
});

test("no punctuation can wrap away from the input before it", async () => {
  for (const settings of VIEWS) {
    const { html } = await openBoard({ ...settings, size: "5" });
    const [question] = html.match(/<p class="question".*?<\/p>/s);
    assert.doesNotMatch(question, /<\/span>\s*[?,.]/, settings.view);
    assert.match(question, /\?/, settings.view);
  }
});

test("a lost game's hint says first what to do, and then why", async () => {
  const board = await openBoard("mode=tour&view=play&size=5&from=a1&path=b3 c5 e4 c3");
  await board.press("Hint");
  assert.equal(board.headline, "Can’t be finished");
  assert.match(board.words, /^Undo \d+ moves?, back to [a-e][1-5]\./);
  assert.equal(
    board.text.match(/Undo \d+ move|Undo one/g).length,
    2,
    "the summary, and its announcement",
  );
});

test("a board's extent is told in the reader's notation, and a term has one comma", async () => {
  const board = await openBoard("");
  await board.type("from", "9,9");
  assert.equal(board.words, "The start (9,9) is off the 8×8 board, whose squares are a1 to h8");
  await board.set({ notation: "rowcol" });
  assert.match(board.words, /rows are 0 to 7/);
  assert.match((await openBoard("view=recurrence&from=a1&moves=3130")).text, /P\(b3, 3129\)/);
});
