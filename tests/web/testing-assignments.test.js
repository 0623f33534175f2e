// Real programs for the class exercise, for Knights Travails and for squares that are given by name.
import assert from "node:assert/strict";
import { test } from "node:test";
import travails from "../../web/problems/judges/knights-travails.json" with { type: "json" };
import { findProblem, testOutput } from "../../web/tester/index.ts";
import {
  answersIn,
  command,
  folderWith,
  languages,
  reportOn,
  sample,
  saved,
  standaloneOutput,
  together,
  verdictOn,
} from "./languages-support.js";
import { ask } from "./testing-support.js";

const EXERCISE = findProblem("legal-moves");

const STEPS = `const int DOWN[] = {0, 2, 2, 1, 1, -2, -2, -1, -1}, RIGHT[] = {0, 1, -1, 2, -2, 1, -1, 2, -2};
bool isOn(int row, int col) { return row >= 0 && row < 8 && col >= 0 && col < 8; }`;

/** The report on a standalone program, which is compiled with -O2 and so relies on the caller alone. */
async function pasted(problem, language, source) {
  const cases = problem.rules.cases.pasted();
  const outputs = [await standaloneOutput(problem, language, source, cases)];
  return testOutput({ problem, rounds: [cases], outputs, ask });
}

together("the class exercise", () => {
  test("a class is accepted, and the report says what was tested", async () => {
    assert.match(
      await reportOn("legal-moves", "knight.cpp", sample("exercise.cpp")),
      /^Accepted: right on all 64.*Tested: LegalMove \(which moves are legal and where they land\), and GetLegalMoves \(its list and its count\)\.\n$/s,
    );
  });

  test("a local count that is never set is caught", async () => {
    const report = await pasted(EXERCISE, "cpp", sample("exercise.cpp", "count = 0", "count"));
    assert.equal(report.mistake?.id, "count-never-set");
  });

  test("a member that is never set is caught, in a class that is spread over files", async () => {
    const folder = folderWith({
      "knight.h": `class Knight { public: bool LegalMove(int r, int c, int m, int* toRow, int* toCol);
        int GetLegalMoves(); private: int row, col, count, moves[8]; };`,
      "knight.cpp": `#include "knight.h"\n${STEPS}
        bool Knight::LegalMove(int r, int c, int m, int* toRow, int* toCol) {
          return isOn(*toRow = r + DOWN[m], *toCol = c + RIGHT[m]); }
        int Knight::GetLegalMoves() { int r, c;
          for (int m = 1; m <= 8; m++) if (LegalMove(row, col, m, &r, &c)) moves[count++] = m;
          return count; }`,
      "main.cpp": '#include "knight.h"\nint main() {}',
    });
    const { mistake, input } = await verdictOn("legal-moves", folder);
    assert.deepEqual([mistake?.id, input], ["count-never-set", "0 0\n"]);
  });

  test("free functions are called with a board, whose marks are checked", async () => {
    const source = `#include <cstdio>\n${STEPS}
      bool LegalMove(int row, int col, int move) { return isOn(row + DOWN[move], col + RIGHT[move]); }
      void GetLegalMoves(char board[][8], int row, int col) {
        for (int m = 1; m <= 8; m++) if (LegalMove(row, col, m)) {
          printf("%d ", m);
          if (m < 8) board[row + DOWN[m]][col + RIGHT[m]] = 'O'; } }`;
    assert.match(
      await reportOn("legal-moves", "a.cpp", source),
      /^Wrong on \(1,2\): GetLegalMoves marks .*Tested: LegalMove \(which moves are legal\), and GetLegalMoves \(its list and the squares that it marks\)/s,
    );
  });

  const LEGAL = `${STEPS}\nbool LegalMove(int r, int c, int m) { return isOn(r + DOWN[m], c + RIGHT[m]); }`;

  test("members that are passed in the wrong order are not put right", async () => {
    const source = `${LEGAL}\nclass knight { int row, col; void GetLegalMoves(int* moves) {
      for (int m = 1, n = 0; m <= 8; m++) if (LegalMove(col, row, m)) moves[n++] = m; } };`;
    const { verdict, headline } = await pasted(EXERCISE, "cpp", source);
    assert.equal(verdict, "wrong");
    assert.match(headline, /GetLegalMoves stores/);
  });

  test("a vector that is filled is checked to its end", async () => {
    const source = `${LEGAL}\nvoid GetLegalMoves(int row, int col, std::vector<int>& moves) {
      for (int m = 1; m <= 8; m++) if (LegalMove(row, col, m)) moves.push_back(m);
      if (row == 7 && col == 7) moves.push_back(1); }`;
    const { headline } = await pasted(EXERCISE, "cpp", source);
    assert.match(headline, /^Wrong on \(7,7\): GetLegalMoves stores 6 8 1, right 6 8/);
  });

  const PAIRS = "[[2, 1], [2, -1], [1, 2], [1, -2], [-2, 1], [-2, -1], [-1, 2], [-1, -2]]";
  const inJavaScript = `${PAIRS}.flatMap(([a, b], at) => [row + a, col + b].every((n) => n >= 0 && n < 8) ? at + 1 : [])`;
  for (const [name, source] of Object.entries({
    "class.py": `class knight:
  def __init__(self, row, col): self.row, self.col = row, col
  def GetLegalMoves(self):
    return [m for m, (a, b) in enumerate(${PAIRS}, 1) if 0 <= self.row + a < 8 and 0 <= self.col + b < 8]`,
    "class.rb": `class Knight
      def initialize(row, col) = @square = [row, col]
      def get_legal_moves = (1..8).select { |m| @square.zip(${PAIRS}[m - 1]).map(&:sum).all?(0..7) }
    end`,
    "class.js": `class Knight { constructor(row, col) { this.square = [row, col]; }
      getLegalMoves() { const [row, col] = this.square; return ${inJavaScript}; } }`,
    "property.js": `module.exports = { getLegalMoves: (row, col) => ${inJavaScript} };`,
    "factory.js": `export default function Knight() {
      const getLegalMoves = (row, col) => ${inJavaScript};
      return { getLegalMoves }; }`,
  })) {
    test(`${name} is accepted`, async () => {
      assert.equal((await verdictOn("legal-moves", saved(name, source))).verdict, "accepted");
    });
  }

  test("one part alone is tested, with a warning of the other", async () => {
    const { verdict, warnings } = await verdictOn("legal-moves", saved("a.cpp", LEGAL));
    assert.equal(verdict, "accepted");
    assert.match(warnings[0].text, /^GetLegalMoves was not tested/);
  });

  test("the starter compiles, and holds no answer", async () => {
    const { headline } = await pasted(EXERCISE, "cpp", languages.starter(EXERCISE, "cpp"));
    assert.match(headline, /LegalMove refuses move 1, which lands on \(2,1\)/);
  });
});

const TRAVAILS = {
  "a.js": `class Knight {
    knightMoves(start, end) {
      const [routes, seen] = [[[start]], new Set()];
      for (const route of routes) {
        const [x, y] = route.at(-1);
        if (x === end[0] && y === end[1]) return route.forEach((square) => console.log(square));
        for (const dx of [1, 2, -1, -2]) for (const dy of [3 - Math.abs(dx), Math.abs(dx) - 3]) {
          const to = [x + dx, y + dy];
          if (to.every((n) => n >= 0 && n < 8) && !seen.has(String(to)) && seen.add(String(to))) routes.push([...route, to]);
        } } } }
    new Knight().knightMoves([0, 0], [3, 3]);`,
  "a.py": `def knight_moves(start, end):
    routes, seen = [[tuple(start)]], set()
    for route in routes:
        x, y = route[-1]
        if [x, y] == end:
            print("Found it")
            return route
        for to in [(x + a, y + b) for a in (1, 2, -1, -2) for b in (3 - abs(a), abs(a) - 3)]:
            if min(to) >= 0 and max(to) < 8 and to not in seen:
                seen.add(to)
                routes.append(route + [to])`,
  "a.rb": `require "pry-byebug"
  class Knight
    def initialize(side) = @side = side
    def knight_moves(start, target)
      routes, seen = [[start]], Set.new
      until (route = routes.shift).last == target
        [1, 2, -1, -2].flat_map { |a| [[a, 3 - a.abs], [a, a.abs - 3]] }.each do |step|
          to = route.last.zip(step).map(&:sum)
          routes << route + [to] if to.all?(0...@side) && seen.add?(to)
        end
      end
      puts "You made it in #{route.size - 1} moves! Here's your path:"
      route.each { |square| p square }
      self
    end
  end
  Knight.new(8).knight_moves([0, 0], [3, 3])`,
};

together("Knights Travails", () => {
  const fewer = saved("fewer.json", JSON.stringify({ ...travails, cases: 100 }));
  for (const [name, source] of Object.entries(TRAVAILS)) {
    test(`${name} is accepted`, async () => {
      const { verdict, cases } = await verdictOn(fewer, saved(name, source));
      assert.equal(verdict, "accepted");
      assert.ok(cases > 100, "it goes on to the remaining cases");
    });
  }

  test("a standalone program passes on what it prints", async () => {
    const report = await pasted(findProblem("knights-travails"), "javascript", TRAVAILS["a.js"]);
    assert.equal(report.verdict, "unproven");
  });

  test("a function that cannot be called in its language is told how to be tested", async () => {
    const file = saved("a.c", "void knightMoves(int* start, int* end) {}");
    assert.match((await command("knights-travails", [file])).stdout, /Add a main function/);
  });
});

together("a square's name as an argument", () => {
  const problem = findProblem("codewars-shortest-knight-path");
  for (const [language, source] of Object.entries({
    python: "def knight(a, b): return int(a[1] + b[1])",
    c: "int knight(const char* a, const char* b) { return 10 * (a[1] - '0') + b[1] - '0'; }",
    cpp: "int knight(std::string a, std::string b) { return std::stoi(a.substr(1) + b.substr(1)); }",
    java: "class Chess { static int knight(String a, String b) { return Integer.parseInt(a.substring(1) + b.substring(1)); } }",
  })) {
    test(language, async () => {
      const output = await standaloneOutput(problem, language, source, [[8, 5, 0, 3, 1]]);
      assert.deepEqual(answersIn(output), ["35"]);
    });
  }
});
