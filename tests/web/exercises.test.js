// Locked boards, quizzes, and the forms of the squares' numbers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MODES } from "../../web/modes/index.ts";
import { openBoard, settled } from "./board-support.js";

const GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const VIEWS = Object.entries(MODES).flatMap(([mode, { views }]) =>
  Object.entries(views).map(([view, { solution }]) => ({ mode, view, solution })),
);

async function guess(link, text) {
  const board = await openBoard(`${link}&quiz`);
  board.controller.guess(text);
  await settled();
  const [event] = board.events.filter(({ type }) => type === "knight-guess");
  return { board, correct: event?.detail.correct, event };
}

test("nothing on a locked board changes its question", async () => {
  for (const { mode, view } of VIEWS) {
    const given = { mode, view, size: "5", from: "a1", end: "c3", grid: GRID, locked: "" };
    const board = await openBoard(given);
    const question = () => ({ ...board.attributes, step: 0, path: 0, seed: 0, endings: 0 });
    const before = question();
    for (const label of board.buttons.filter((label) => !label.startsWith("Copy"))) {
      if (board.buttons.includes(label)) await board.press(label);
    }
    for (const square of ["b3", "c2", "a1"]) await board.click(square);
    assert.equal(board.controller.placing.drag([4, 0], board.scene.pieces?.[0]), undefined);
    assert.deepEqual(question(), before, view);
    assert.doesNotMatch(board.text, /Choose|Paste|Options|Probability Moves/, view);
  }
});

test("a locked board can still be read, played back, and played on", async () => {
  const board = await openBoard("size=3&from=a1&moves=2&locked");
  await board.press("Step back");
  assert.match(board.square("b1"), /chance of staying 0.25/);
  const game = await openBoard("mode=tour&view=play&locked");
  await game.click("b3");
  assert.equal(game.headline, "2 of 64");
});

test("a quiz shows and says nothing of its answer, until the reader gives up", async () => {
  for (const { mode, view, solution } of VIEWS) {
    const given = { mode, view, size: "5", grid: GRID };
    const [open, quiz] = [await openBoard(given), await openBoard({ ...given, quiz: "" })];
    if (!solution) {
      assert.match(quiz.words, /^quiz needs a view that answers one question/);
      continue;
    }
    assert.match(
      quiz.text,
      /\? (Check|Yes No) Show me( Choose the squares, then check| Hold a square to read it)?$/,
      view,
    );
    const { shade, lit, barred, trail, route, arrows, badges, remark, label } = quiz.scene;
    assert.deepEqual(
      [shade, lit, barred, trail, route, arrows, remark, ...badges].filter(Boolean),
      [],
      view,
    );
    assert.equal(!!label, view === "check");
    await quiz.press("Show me");
    assert.deepEqual([quiz.headline, quiz.words], [open.headline, open.words]);
    assert.ok(quiz.events.every(({ type }) => ["knight-result", "knight-step"].includes(type)));
  }
});

test("a guess is right in any of its usual forms", async () => {
  const cases = {
    "size=3&from=a1&moves=2": {
      right: [
        "0.0625",
        ".0625",
        "0,0625",
        "4/64",
        " 1 / 16 ",
        "6.25%",
        "6,25 %",
        "0.063",
        "6.25e-2",
        "4/8^2",
        "1 in 16",
        "= 1/16",
        "P = 1/16.",
        "1/16 = 0.0625",
        "0.062500",
      ],
      wrong: ["0", "1", "0.07", "1/15", "0.0626", "0.5"],
      unmarked: ["", "half", "6.25", "1/0", "0.06", "-1"],
    },
    // These two chances are 15/16 and 255/256.
    "leap=wazir&from=b4&moves=2": { right: ["0.94", "0.93", "93.75%"], wrong: ["1.0", "0.95"] },
    "leap=wazir&from=d5&moves=4&size=9": { right: ["0.99"], wrong: ["1"], unmarked: ["1.0"] },
    "size=3&from=b2&moves=1": { right: ["0", "0%", "0/8", "0.00"], wrong: ["0.01", "1e-9"] },
    "size=3&from=a1&moves=600": { right: ["5.8e-362"], wrong: ["0", "5.8e-361"] },
    "mode=wander": {
      right: ["168", "168 moves", "336/2", "168.0"],
      wrong: ["167", "169", "never"],
    },
    "mode=wander&view=hitting": { right: ["212.75", "213"], wrong: ["212.77", "210"] },
    "mode=wander&view=hitting&size=3&to=b2": { right: ["Never", "∞"], wrong: ["0"] },
    "mode=wander&view=walker": { right: ["2/336", "0.60%"], wrong: ["1/64"] },
    "mode=reach&view=fewest": { right: ["6", "6 Moves."], wrong: ["7", "none"], unmarked: ["6.5"] },
    "mode=reach&view=fewest&size=3&to=b2": { right: ["none", "-1", "No route"], wrong: ["0"] },
    "mode=reach&to=b2&moves=2": { right: ["no"], wrong: ["yes"] },
    "mode=tour&view=count&size=6&closed": { right: ["9862", "9,862"], wrong: ["19724"] },
    "mode=tour&size=7&closed": { right: ["no"], wrong: ["yes"] },
    "mode=moves&from=a1": {
      right: ["b3 c2", "C2, B3", "Nb3 and Nc2", "5,1 6,2"],
      wrong: ["b3", "b3 c2 c3", "none"],
      unmarked: ["", "z9"],
    },
    "mode=moves&size=3&from=b2": { right: ["none"], wrong: ["a1"] },
  };
  for (const [link, { right, wrong, unmarked = [] }] of Object.entries(cases)) {
    for (const [texts, expected] of [
      [right, true],
      [wrong, false],
      [unmarked, undefined],
    ]) {
      for (const text of texts) {
        const { board, correct } = await guess(link, text);
        assert.equal(correct, expected, `${link}: ${text}`);
        const reveals = expected || text === "yes";
        assert.equal(board.headline !== "", reveals, `${link}: ${text}`);
        assert.equal(board.controller.presenter.quiz.complaint !== "", expected === undefined);
      }
    }
  }
});

test("a known mistake is told why, and the working waits for the right answer", async () => {
  const corner = "size=3&from=a1&moves=2&controls=none";
  const { board, event } = await guess(`${corner}&view=recurrence`, " 4/22");
  assert.deepEqual(event.detail, { guess: "4/22", correct: false });
  for (const said of [board.text, board.controller.announcement]) {
    assert.match(said, /Not right: 4\/22\. That counts 4 of the 22 endings.*Try again/);
    assert.doesNotMatch(said, /0\.0625|4\/64/);
  }
  board.controller.guess("4/64");
  await settled();
  assert.match(board.text, /Right: 4\/64\. 0\.062500.*sum ÷ 8/);
  assert.match(board.controller.announcement, /^Right.*0\.062500/);
  for (const [link, text, why] of [
    [corner, "18.2%", /4 of the 22/],
    [corner, "1", /all 8 moves/],
    [corner, "15/16", /falling off/],
    [corner, "0.25", /chance for 1 move/],
    ["mode=wander", "336", /Divide it/],
    ["mode=reach&view=fewest", "7", /with its start/],
    [
      "mode=moves&from=a1",
      "b3 c3",
      /b3 c3\. Not legal: c3\. That leaves out 1 of the legal squares\. Try/,
    ],
  ]) {
    assert.match((await guess(link, text)).board.text, why);
  }
});

test("a Check quiz shows all that its text says, wherever the playback was left", async () => {
  const quiz = (grid, more) => openBoard({ mode: "tour", view: "check", grid, quiz: "", ...more });
  const halfway = await quiz(GRID, { step: "5" });
  assert.equal(halfway.square("a2"), "a2: number 12");
  const tour = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
  const repeated = await quiz(`${tour} c3`, { routeSize: "3x4" });
  assert.equal(repeated.square("c3"), "c3: number 7,13");
  assert.deepEqual([repeated.scene.label(2, 6), repeated.scene.label(2, 3)], ["7,13", "7+"]);
  assert.match((await quiz(`${tour} e3`, { routeSize: "3x4" })).text, /Number 13 is off the board/);
});

test("a question without inputs says how another piece moves", async () => {
  const rule = /^The camel jumps 3 squares along a row or column, then 1 to the side\. On a board/;
  assert.match((await openBoard("mode=moves&leap=camel&quiz")).text, rule);
  assert.doesNotMatch((await openBoard("mode=moves&quiz")).text, /jumps/);
});

test("without controls, no button changes an attribute", async () => {
  for (const { mode, view, solution } of VIEWS) {
    const grid = `${GRID}\n\n${GRID}`;
    const given = { mode, view, size: "5", end: "c3", all: "", grid, controls: "none" };
    const board = await openBoard(solution ? { ...given, quiz: "" } : given);
    if (solution) await board.press("Show me");
    for (const quiz of [board.attributes.quiz, undefined]) {
      await board.set({ quiz });
      const buttons = board.buttons.filter((label) => !label.startsWith("Copy"));
      assert.deepEqual(buttons, [], view);
      assert.doesNotMatch(board.html, /<input|<select|seekable/, view);
    }
  }
});

test("a quiz on closed tours says how they are counted", async () => {
  const rule = /Each loop counts once/;
  assert.match((await openBoard("mode=tour&view=count&size=6&closed&quiz")).text, rule);
  assert.doesNotMatch((await openBoard("mode=tour&view=count&size=5&quiz")).text, rule);
});

test("squares are chosen by clicks, and a new question hides the answer again", async () => {
  const board = await openBoard("mode=moves&from=a1&quiz");
  for (const square of ["b3", "d4", "c2", "d4"]) await board.click(square);
  assert.equal(board.square("b3"), "b3: chosen");
  await board.press("Check");
  assert.deepEqual(board.events.at(-1).detail, { guess: "b3 c2", correct: true });
  await board.set({ view: "accessibility", theme: "dark" });
  assert.equal(board.headline, "2 legal moves");
  await board.set({ from: "b1" });
  assert.deepEqual([board.headline, board.scene.badges], ["", []]);
});

test("a slip in the switch's value gives nothing away", async () => {
  const board = await openBoard("quiz=ture");
  assert.match(board.words, /quiz must be true or false/);
  assert.equal(board.scene.label, undefined);
});

test("the squares give chances as decimals, fractions or counts", async () => {
  const labels = async (link) => {
    const { scene } = await openBoard(`size=3&from=a3&moves=2&${link}`);
    return [0, 2, 4].map((index) => scene.label(index, 5));
  };
  assert.deepEqual(await labels("numbers=decimal"), ["0.062", "0.062", "0"]);
  assert.deepEqual(await labels("numbers=fraction"), ["4/64", "4/64", "0"]);
  assert.deepEqual(await labels("numbers=count"), ["4", "4", "0"]);
  assert.deepEqual(await labels("numbers=fraction&view=position"), ["2/64", "1/64", ""]);
  assert.deepEqual(await labels("numbers=fraction&leap=wazir"), ["6/16", "6/16", "12/16"]);
  assert.match(
    (await openBoard("moves=1e9&numbers=count")).text,
    /In decimals, because counting the walks would take too long/,
  );
  assert.match(
    (await openBoard("size=101&moves=1&numbers=count")).text,
    /In decimals, because the board has over 10,000 squares/,
  );
});
