// The questions of routes, tours, legal moves, two knights and forks, and rectangular boards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink } from "../../web/page/link.ts";
import { readProblem } from "../../web/tester/problem-file/index.ts";
import { assertNamed, check, engine, MOVES, programOf, tick } from "./testing-support.js";

const whole = (answer) => programOf(() => answer, "whole");
const own = (file) => readProblem(JSON.stringify({ title: "Own", ...file }));
/** A function whose harness passes on what it returned and printed. */
const calling = (answer) =>
  programOf(
    () =>
      (...values) =>
        JSON.stringify({ returned: "", printed: "", ...answer(...values) }),
  );

/** The same program, claiming to take so long that it is spared most of the remaining cases. */
const slow = (program) => ({
  ...program,
  run: async (job) => ({ ...(await program.run(job)), seconds: 500 }),
});

const isOn = (rows, cols, [row, col]) => row >= 0 && row < rows && col >= 0 && col < cols;

/** A breadth-first search, or a depth-first one, which gives the route to every square. */
function routesFrom(rows, cols, from, { moves = MOVES, take = "shift" } = {}) {
  const routes = new Map([[`${from}`, [from]]]);
  for (const queue = [from]; queue.length > 0; ) {
    const at = queue[take]();
    for (const to of moves.map(([down, right]) => [at[0] + down, at[1] + right])) {
      if (!isOn(rows, cols, to) || routes.has(`${to}`)) continue;
      routes.set(`${to}`, [...routes.get(`${at}`), to]);
      queue.push(to);
    }
  }
  return routes;
}

const route = (from, to, options) => routesFrom(8, 8, from, options).get(`${to}`) ?? [];
const pairs = (squares, between = " ") => squares.map((square) => `[${square}]`).join(between);
const TRAVAILS = own({
  question: "shortest-route",
  size: 8,
  differentSquares: true,
  prompts: true,
  cases: 120,
  function: { name: "knightMoves", parameters: { start: "from", finish: "to" } },
});

test("a shortest route may be returned or printed, in any usual style", async () => {
  const named = ([x, y]) => "abcdefgh"[x] + (y + 1);
  for (const style of [
    (path) => ({ returned: JSON.stringify(path) }),
    (path) => ({ returned: JSON.stringify({ moves: path.length - 1, path }), printed: "[7,7]\n" }),
    (path) => ({ returned: JSON.stringify(path.map(([x, y]) => ({ x, y }))) }),
    (path) => ({ returned: JSON.stringify(path.map(String)) }),
    (path) => ({
      printed: `You made it in ${path.length - 1} moves! Your path:\n${pairs(path, "\n")}`,
    }),
    (path) => ({
      printed: `From [${path[0]}] -> [${path.at(-1)}] ${pairs(path, "")}`,
      returned: "3",
    }),
    (path) => ({ printed: path.map((square) => square.join(" ")).join("\n") }),
    (path) => ({ returned: `You made it in ${path.length - 1} moves! Your path: ${path}` }),
    (path) => ({ printed: [path.length - 1, ...path.flat()].join("\n") }),
    (path) => ({ printed: `Enter a start (0-7): Enter an end: ${path.map(named).join(" to ")}` }),
  ]) {
    const report = await check(TRAVAILS, slow(calling((from, to) => style(route(from, to)))));
    assertNamed(report, "accepted");
    assert.deepEqual(report.warnings, []);
  }
});

test("a wrong number of moves beside a right route is a warning", async () => {
  const printed = (path) => `You made it in ${path.length} moves!\n${pairs(path)}`;
  const { verdict, warnings } = await check(
    TRAVAILS,
    slow(calling((from, to) => ({ printed: printed(route(from, to)) }))),
  );
  assert.equal(verdict, "accepted");
  assert.match(warnings[0].text, /\(0,1\) is right, but .* moves as 4, and not as 3\.$/);
});

test("a wrong route beside a right one is a warning, whichever is printed", async () => {
  for (const [right, wrong, words] of [
    [
      "returned",
      "printed",
      /returns a right route but prints a wrong one: .* Only what it returns/,
    ],
    ["printed", "returned", /prints a right route but returns a wrong one: .* Only what it prints/],
  ]) {
    const { verdict, warnings } = await check(
      TRAVAILS,
      slow(
        calling((from, to) => ({
          [right]: pairs(route(from, to)),
          [wrong]: pairs(route(from, to).toReversed()),
        })),
      ),
    );
    assert.deepEqual([verdict, warnings.length], ["accepted", 1]);
    assert.match(warnings[0].text, words);
  }
});

test("a route that is wrong for one pair of the 4,032 does not pass", async () => {
  const travelling = (lost) =>
    check(
      "knights-travails",
      calling((from, to) => ({ returned: `${from},${to}` === lost ? "" : pairs(route(from, to)) })),
    );
  assertNamed(await travelling("0,5,2,3"), "wrong", /^Wrong on \[0,5\] to \[2,3\]/);
  const { headline, sentences } = await travelling();
  assert.equal(headline, "Accepted: right on all 4,032 cases.");
  assert.match(sentences[0], /^That is every case within the judge's limits/);
});

test("a route of bare numbers has its mistake named", async () => {
  const backwards = calling((from, to) => ({ printed: `Path: ${route(from, to).toReversed()}` }));
  assertNamed(await check(TRAVAILS, backwards), "route-backwards");
});

test("a wrong route is shown with its flaw, and its mistake is named", async () => {
  const printing = (change, options) =>
    check(
      TRAVAILS,
      calling((from, to) => ({ printed: pairs(change(route(from, to, options))) })),
    );
  const same = (path) => path;
  assertNamed(await printing((path) => path.toReversed()), "route-backwards", /starts on/);
  assertNamed(await printing((path) => path.slice(1)), "route-lacks-end", /leave out the start\./);
  assertNamed(await printing((path) => path.slice(0, -1)), "route-lacks-end", /out the target/);
  assertNamed(await printing(same, { take: "pop" }), "depth-first", /would do/);
  assertNamed(
    await printing(same, { moves: MOVES.slice(1) }),
    "wrong-offset",
    /lacks \(row \+2, column \+1/,
  );
  assertNamed(
    await printing(same, { moves: MOVES.with(0, [2, 2]) }),
    "wrong-offset",
    /has \(row \+2, column \+2/,
  );
  assertNamed(await printing((path) => [path[0], ...path]), "wrong", /not a legal move/);
  assertNamed(await printing((path) => [path[0], path.at(-1)]), "wrong", /not a legal move/);
  assertNamed(await printing(() => []), "wrong", /no route is returned or printed/);
});

const TWO_SQUARES = "{rows} {cols}\n{from.col} {from.row} {to.col} {to.row}";

test("routes and distances are asked on rectangles, where there may be none", async () => {
  const file = { size: { min: 2, max: 7 }, countsFrom: 1, input: TWO_SQUARES };
  const found = (rows, cols, r1, c1, r2, c2, options) =>
    routesFrom(rows, cols, [r1, c1], options).get(`${r2},${c2}`);
  const printed =
    (none) =>
    (...values) =>
      found(...values)
        ?.map(([row, col]) => `(${col + 1}, ${row + 1})`)
        .join(" -> ") ?? none;
  const routes = own({ ...file, question: "shortest-route", none: "Sin ruta" });
  for (const none of ["Sin ruta", "There is no path.", "-1"]) {
    assertNamed(await check(routes, whole(printed(none))), "accepted");
  }
  assertNamed(
    await check(routes, whole(printed(""))),
    "wrong",
    /there is no route, and your program does not say so, as with "Sin ruta"/,
  );

  const fewest = own({ ...file, question: "fewest-moves", layout: "open" });
  const counted = (options) => whole((...values) => (found(...values, options)?.length ?? 0) - 1);
  assertNamed(await check(fewest, counted()), "accepted");
  const report = await check(fewest, counted({ moves: MOVES.slice(1) }));
  assertNamed(report, "wrong-offset", /on 3×2/);
  assert.deepEqual([report.board.rows, report.board.side, report.board.right.length], [3, 2, 6]);
  assert.equal(readLink(report.link).settings.size, "3x2");
});

test("a table from any square of a rectangle has the mistakes of a search", async () => {
  const table = (options, turned) =>
    whole((rows, cols, ...from) => {
      if (Math.max(rows, cols) > 40)
        return engine.distanceMap({ size: [rows, cols], from }).values.join(" ");
      const routes = routesFrom(rows, turned ? rows : cols, from, options);
      const cells = Array.from(
        { length: rows * cols },
        (_, at) => `${Math.floor(at / cols)},${at % cols}`,
      );
      return cells.map((square) => (routes.get(square)?.length ?? 0) - 1).join(" ");
    });
  assertNamed(await check("luogu-p1443", table()), "accepted");
  assertNamed(
    await check("luogu-p1443", table({ moves: MOVES.slice(1) })),
    "wrong-offset",
    /lacks \(x \+2, y \+1/,
  );
  assertNamed(await check("luogu-p1443", table({}, true)), "wrong", /n = 2, m = 3/);
});

/** The engine's tour as squares, with another seed than the judge's. */
function tourOf(rows, cols, row, col, more) {
  const { order } = engine.tour({ size: [rows, cols], from: [row, col], seed: 7, ...more });
  return order && Array.from(order, (at) => [Math.floor(at / cols), at % cols]);
}

const gridOf = (rows, cols, path, first = 1) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => {
      const at = path.findIndex((square) => `${square}` === `${row},${col}`);
      return at < 0 ? -1 : at + first;
    }),
  );

test("a tour of a rectangle may be printed in any usual style, or be denied", async () => {
  const touring = (print, none = "Solution does not exist") =>
    check(
      "knights-tour",
      slow(
        whole((rows, cols, ...from) => {
          const path = tourOf(rows, cols, ...from);
          return path ? print(path, (first) => gridOf(rows, cols, path, first)) : none;
        }),
      ),
    );
  const lines = (grid, between) => grid.map((row) => row.join(between)).join("\n");
  for (const print of [
    (_, grid) => lines(grid(0), " "),
    (_, grid) => `Rows: Columns: Start: ${lines(grid(1), "\t")}\nDone.`,
    (_, grid) => `Enter the rows (1-6):\nA tour:\n${lines(grid(1), " | ")}`,
    (_, grid) => JSON.stringify(grid(1)),
    (path) => pairs(path, " -> "),
    (path) => path.map(([row, col], at) => `Move ${at + 1}: (${row + 1}, ${col + 1})`).join("\n"),
  ]) {
    assertNamed(await touring(print), "accepted");
  }
  const short = (path) => pairs(path.length > 1 ? path.slice(0, -1) : path);
  assertNamed(await touring(short), "gives-up", /on 3×4: .* never visited/);
  assertNamed(await touring(() => "No tour"), "wrong", /a tour starts there/);
  const claimed = await touring((path) => pairs(path), "1 2");
  assertNamed(claimed, "wrong", /on 1×2: no tour starts there/);
  assert.notEqual(claimed.working, "");

  const open = (path) => `${pairs(path)}\nThe tour is not closed.`;
  assertNamed(await touring(open, "The knight is stuck."), "accepted");
  assertNamed(await touring(open, "1 2\nThe tour is not closed."), "wrong", /no tour starts/);
  const denied = (_, grid) => `${lines(grid(1), " ")}\nSolution does not exist`;
  assertNamed(await touring(denied), "wrong", /a right tour is followed by "Solution does not/);
});

/** Every start on 3×3 lacks a tour. */
const NO_TOURS = own({ question: "tour", size: 3, input: "{from.row} {from.col}", prompts: true });

test("a denial may be worded freely, but must speak of the tour", async () => {
  const verdictOn = async (words, problem = NO_TOURS) =>
    (
      await check(
        problem,
        whole(() => words),
      )
    ).verdict;
  for (const words of [
    ...["No", "NO", "Sorry, no.", "None", "false", "-1", "[]", "Result: -1", "tour = None"],
    ...["Not found", "Not possible", "Impossible!", "Failed.", "Fail", "No solution", "Dead end"],
    "Solution does not exist",
    "Solution doesn’t exist",
    "There is no knight's tour from (0, 0).",
    "A full tour starting at row 0, column 0 of this 3x3 board could not be found.",
    "Couldn't find a path",
    "Could not find one.",
    "Unable to visit all the squares",
    "The board cannot be covered.",
    "This board is not solvable",
    "It can't be done.",
    "No more moves!",
    "The knight failed to finish.",
    "Tour found: False",
    "Error: no valid sequence",
    "No tour exists for this input.",
    "No solution, please choose another square.",
    "Enter row: Enter column: No tour",
    "No hay solución",
  ]) {
    assert.equal(await verdictOn(words), "accepted", words);
  }
  for (const words of [
    ...["", "Not implemented", "TODO: not done", "File not found", "Error: not a number"],
    "Tours are not implemented",
    "No solution yet",
    "This size is not supported",
    "I don't know the answer",
    "Invalid input, do not use letters",
    "Enter the knight's row (not negative):",
    "If there is no tour, nothing is printed.",
  ]) {
    assert.equal(await verdictOn(words), "wrong", words);
  }
  const { headline } = await check(
    NO_TOURS,
    whole(() => "Not implemented"),
  );
  assert.match(headline, /"Not implemented" is not read as saying so; "No tour" would be\.$/);
  const zero = { ...NO_TOURS, none: "0" };
  assert.equal(await verdictOn("Row: Column: 0", zero), "accepted");
  assert.equal(await verdictOn("1 4 7\n6 9 2\n3 8 0", zero), "wrong");
});

test("a wrong tour that is printed beside a right one is a warning", async () => {
  const { verdict, warnings } = await check(
    own({ question: "tour", size: 6, function: { name: "tour", parameters: { start: "from" } } }),
    calling((from) => {
      const path = tourOf(6, 6, ...from);
      return { returned: pairs(path), printed: pairs(path.slice(0, -1)) };
    }),
  );
  assert.deepEqual([verdict, warnings.length], ["accepted", 1]);
  assert.match(warnings[0].text, /returns a right tour but prints a wrong one: .*never visited/);
});

/** A program for knights-tour that is right but for `lost`, and says that each run takes `seconds`. */
const pacedTours = (seconds, lost) => ({
  shape: "whole",
  async run({ input }) {
    const output = input.trim() === lost ? "No tour" : engine.judge("knights-tour", input);
    return { end: "finished", output, seconds };
  },
});

test("a quick program is tried on every start, and a slow one is told how many were left", async () => {
  assertNamed(await check("knights-tour", pacedTours(0, "6 5 3 2")), "wrong", /\(3,2\) on 6×5/);
  const quick = await check("knights-tour", pacedTours(0));
  assert.equal(quick.headline, "Accepted: right on all 441 cases.");
  const slow = await check("knights-tour", pacedTours(100));
  assert.equal(slow.headline, "Accepted: right on all 96 cases that were tried.");
  assert.match(slow.sentences[0], /^They are 96 of the 441 cases within the judge's limits/);
});

test("a stall on a remaining case is a verdict for a route, and a warning for a tour", async () => {
  const travelling = calling((from, to) => {
    tick(`${from},${to}` === "0,5,2,3" ? Infinity : 1);
    return { returned: pairs(route(from, to)) };
  });
  assertNamed(await check("knights-travails", travelling), "too-slow", /\[0,5\] to \[2,3\]/);
  const touring = whole((...values) => {
    tick(`${values}` === "6,5,3,2" ? Infinity : 1);
    return engine.judge("knights-tour", values.join(" "));
  });
  const { verdict, sentences, warnings } = await check("knights-tour", touring);
  assert.equal(verdict, "accepted");
  assert.match(sentences[0], /^They are \d+ of the 441 cases/);
  assert.match(warnings[0].text, /^It was slow on \(3,2\) on 6×5/);
});

test("a tour may have to be closed, or to avoid holes", async () => {
  const file = { question: "tour", size: 6, input: "{from.row} {from.col}" };
  const touring = (more) =>
    whole((n, ...from) => {
      const path = tourOf(n, n, ...from, more);
      return path
        ? gridOf(n, n, path)
            .map((row) => row.join(" "))
            .join("\n")
        : "none";
    });
  assertNamed(await check(own({ ...file, closed: true }), touring({ closed: true })), "accepted");
  const open = whole((n, ...from) => pairs(tourOf(n, n, ...from, { end: [from[0], from[1] ^ 1] })));
  assertNamed(await check(own({ ...file, closed: true }), open), "wrong", /open tour/);
  const holed = own({ ...file, holes: [{ row: 0, col: 0 }] });
  assertNamed(await check(holed, touring({ holes: "0,0" })), "accepted");
  assertNamed(await check(holed, touring()), "wrong");
});

const ORDER = [
  [2, 1],
  [2, -1],
  [1, 2],
  [1, -2],
  [-2, 1],
  [-2, -1],
  [-1, 2],
  [-1, -2],
];
const legal = (row, col, { order = ORDER, rows = 8, first = 1 } = {}) =>
  order
    .map(([down, right], at) => ({ move: first + at, to: [row + down, col + right] }))
    .filter(({ to }) => isOn(rows, 8, to));
const numbers = (moves) => moves.map(({ move }) => move).join(" ");

test("the legal moves may be listed in any usual style", async () => {
  for (const print of [
    numbers,
    (moves) => `Enter row (0-7): Enter column (0-7): ${numbers(moves.toReversed())}`,
    (moves, from) =>
      `Legal moves from (${from}): ${numbers(moves)}\nThat is ${moves.length} moves.`,
    (moves) => moves.map(({ move, to }) => `Move ${move} goes to (${to})`).join("\n"),
    (moves) => moves.map(({ move, to }) => `${move}: row ${to[0]}, col ${to[1]}`).join("\n"),
    (moves) =>
      ORDER.map((_, at) => `${at + 1}: ${numbers(moves).includes(at + 1) ? "" : "il"}legal`).join(
        "\n",
      ),
    (moves) => `${"0 1 2 3 4 5 6 7\n"}${". . . . . . . .\n".repeat(8)}${numbers(moves)}`,
  ]) {
    assertNamed(
      await check(
        "legal-moves",
        whole((...from) => print(legal(...from), from)),
      ),
      "accepted",
    );
  }
});

test("a class exercise that only counts its moves is accepted with a warning", async () => {
  const counting = calling((...from) => {
    const moves = legal(...from);
    return { legal: numbers(moves), returned: `${moves.length}` };
  });
  const { verdict, warnings } = await check("legal-moves", counting);
  assert.equal(verdict, "accepted");
  assert.match(warnings[0].text, /^Only the count of GetLegalMoves was checked/);
});

test("each mistake in the legal moves is named", async () => {
  const listing = (options) =>
    check(
      "legal-moves",
      whole((...from) => numbers(legal(...from, options))),
    );
  assertNamed(await listing({ rows: 9 }), "bound-off-by-one", /past the last row/);
  assertNamed(await listing({ rows: 99 }), "bound-off-by-one", /past the last row/);
  assertNamed(
    await listing({ order: ORDER.with(3, [1, 2]) }),
    "wrong-offset",
    /in place of \(row \+1, column −2/,
  );
  assertNamed(await listing({ order: MOVES }), "move-order", /yours 1 2, right 1 3/);
  assertNamed(await listing({ first: 0 }), "move-order");
  assertNamed(await listing({ order: MOVES, rows: 9 }), "wrong");
});

test("the legal moves may be asked for as squares, as a count, or in a book's order", async () => {
  const file = { question: "legal-moves", size: 8, input: "{from}" };
  const names = (moves) =>
    moves.map(({ to: [row, col] }) => "abcdefgh"[col] + (8 - row)).join(", ");
  for (const [more, print] of [
    [{ gives: "squares" }, names],
    [{ gives: "count", output: "{answer} moves" }, (moves) => `${moves.length} moves`],
  ]) {
    const problem = own({ ...file, ...more });
    const printing = (options) =>
      check(
        problem,
        whole((_, ...from) => print(legal(...from, options))),
      );
    assertNamed(await printing({ order: MOVES }), "accepted");
    assertNamed(
      await printing({ order: ORDER.slice(1) }),
      "wrong-offset",
      /lacks \(file \+1, rank −2/,
    );
  }
  const cramped = own({ question: "legal-moves", size: 2, input: "{from.row} {from.col}" });
  for (const [answer, verdict] of Object.entries({
    "": "accepted",
    "None.": "accepted",
    7: "wrong",
    "(1,2)": "wrong",
  })) {
    assertNamed(
      await check(
        cramped,
        whole(() => answer),
      ),
      verdict,
    );
  }
  assert.equal(engine.judge(own({ ...file, order: "deitel" }), "a8"), "6 7\n");
});

test("each mistake in counting two knights is named", async () => {
  const counting = (count) =>
    check(
      "cses-two-knights",
      whole((n) => Array.from({ length: n }, (_, at) => count(BigInt(at + 1))).join("\n")),
    );
  const [ordered, attacks] = [(k) => k * k * (k * k - 1n), (k) => 4n * (k - 1n) * (k - 2n)];
  assertNamed(await counting((k) => ordered(k) / 2n - attacks(k)), "accepted");
  assertNamed(
    await counting((k) => BigInt.asIntN(32, ordered(k)) / 2n - attacks(k)),
    "count-overflow",
    /for 216×216/,
  );
  assertNamed(
    await counting((k) => ordered(k) - 2n * attacks(k)),
    "ordered-pairs",
    /yours 12, right 6/,
  );
  assertNamed(await counting((k) => ordered(k) / 2n - 2n * attacks(k)), "attacks-twice");
  assertNamed(await counting((k) => ordered(k) / 2n - 3n * attacks(k)), "wrong");
});

test("each mistake in counting forks is named", async () => {
  const forking = (stepsFor, keep = (squares) => [...new Set(squares)]) =>
    check(
      "codeforces-1904a",
      whole((a, b, ...ends) => {
        const [king, queen] = [0, 2].map((at) =>
          keep(stepsFor(a, b).map(([x, y]) => `${ends[at] + x},${ends[at + 1] + y}`)),
        );
        return king.filter((square) => queen.includes(square)).length;
      }),
    );
  const signs = (a, b) => [
    [a, b],
    [a, -b],
    [-a, b],
    [-a, -b],
  ];
  const all = (a, b) => [...signs(a, b), ...signs(b, a)];
  assertNamed(await forking(all), "accepted");
  assertNamed(await forking(all, (squares) => squares), "same-square-twice", /a = 1, b = 1/);
  assertNamed(await forking(signs), "leap-one-way");
  assertNamed(await forking((a, b) => all(a, b).slice(1)), "wrong");
  const large = await forking((a, b) => (a > 1e7 ? [] : all(a, b)));
  assert.deepEqual([large.verdict, large.mistake, large.link], ["wrong", null, null]);
});
