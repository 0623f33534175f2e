import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { outdatedBy, renamed } from "../../web/element/changes.ts";
import { resolve, settingsUsedBy } from "../../web/element/settings.ts";
import { SETTINGS } from "../../web/engine/option-table.ts";
import { MODES } from "../../web/modes/index.ts";
import { csv } from "../../web/page/csv.ts";
import { CHAPTERS } from "../../web/page/lesson/chapters.ts";
import { linkTo, printLink, readLink } from "../../web/page/link.ts";
import { exerciseSnippets, snippets } from "../../web/page/snippets.ts";

const EXPLORE = { screen: "explore" };

const anySettings = fc.dictionary(fc.constantFrom(...SETTINGS), fc.string({ unit: "grapheme" }), {
  noNullPrototype: true,
});

test("a link spells out the question", () => {
  assert.equal(printLink({}), "#mode=probability&size=8&from=d4&moves=5");
  assert.equal(
    printLink({ mode: "reach", size: "5x8", holes: "3,0 b2" }, true),
    "#mode=reach&size=5x8&from=a1&to=h5&moves=8&holes=3,0+b2&embed=1",
  );
});

test("links round-trip", () => {
  fc.assert(
    fc.property(anySettings, fc.boolean(), (settings, embed) => {
      const link = readLink(new URL(printLink(settings, embed), "http://localhost/").hash);
      // Of an order's text, a link keeps only the steps.
      const used = settingsUsedBy(resolve(settings).view).filter(
        (name) => name in settings && name !== "order",
      );
      const kept = Object.fromEntries(used.map((name) => [name, settings[name]]));
      assert.deepEqual(link, {
        place: EXPLORE,
        settings: { ...link.settings, ...kept },
        embed,
        problems: [],
      });
      assert.equal(printLink(link.settings, embed), printLink(settings, embed));
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("any text opens as a link, with a mode and a view to show", () => {
  const piece = fc.oneof(
    fc.constantFrom(...SETTINGS, "=", "&", "%", "%e9", "__proto__"),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { mode, view, error } = resolve(readLink(pieces.join("")).settings);
      assert.ok(Object.values(mode.views).includes(view));
      assert.ok(error === undefined || error.name === "KnightError");
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test("a damaged link keeps what it can and names the rest", () => {
  assert.deepEqual(readLink("#Size=5&amp;mvoes=3&size=6&from=b2"), {
    place: EXPLORE,
    settings: { size: "5", from: "b2" },
    embed: false,
    problems: ['"mvoes" is not a setting', 'size is given again, as "6"'],
  });
});

test("every place has a link that leads back to it", () => {
  const places = {
    "#explore": EXPLORE,
    "#test": { screen: "test" },
    "#test=uva-439": { screen: "test", problem: "uva-439" },
    "#lesson": { screen: "lesson" },
  };
  // These links have been released. Add to them; never change one.
  for (const chapter of ["offsets", "tree", "table", "colours", "tours", "wander"])
    places[`#lesson=${chapter}`] = { screen: "lesson", chapter };
  for (const [link, place] of Object.entries(places)) {
    assert.equal(linkTo(place), link);
    assert.deepEqual(readLink(link), { place, settings: {}, embed: false, problems: [] });
  }
});

test("an unknown problem still opens the tester", () => {
  const { place, problems } = readLink("#test=sudoku");
  assert.deepEqual(place, { screen: "test" });
  assert.deepEqual(problems, ['"sudoku" is not a problem that can be tested']);
});

test("a chapter may have capitals or be a number, and an unknown one says what is allowed", () => {
  for (const link of ["#Lesson=+Table", "#lesson=3", "#lesson-moves", "#symptoms-to-tester"])
    assert.deepEqual(readLink(link), readLink("#lesson=table"), link);
  for (const value of ["0", "7", "1.5", "trees"]) {
    const { place, problems } = readLink(`#lesson=${value}`);
    assert.deepEqual(place, { screen: "lesson" });
    assert.deepEqual(problems, [
      `lesson must be one of ${CHAPTERS.join(", ")}, or a number from 1 to 6, not "${value}"`,
    ]);
  }
  assert.deepEqual(readLink("#lesson=tree&test=uva-439"), {
    ...readLink("#test=uva-439"),
    problems: ["lesson cannot be given with test"],
  });
  assert.deepEqual(readLink("#lesson&embed=1"), {
    ...readLink("#embed=1"),
    problems: ["lesson cannot be given with embed"],
  });
});

test("an exercise's link and iframe hold a problem's file, and its snippets keep that as text", () => {
  const file = JSON.stringify({ title: `"><b>Q&amp;A #1 + 50% é`, input: "{size}\n" });
  const { link, element, iframe } = exerciseSnippets(file, "c", "https://example.org/k/#old");
  const place = { screen: "test", problem: file };
  const opened = { place, settings: {}, embed: false, problems: [] };
  assert.deepEqual(readLink(new URL(link).hash), opened);
  const [, fragment] = iframe.match(/^<iframe src="https:[^"#]*(#[^"<>]*)" title=/);
  assert.deepEqual(readLink(fragment), {
    ...opened,
    embed: true,
    place: { ...place, language: "c" },
  });
  assert.match(element, /<knight-exercise problem="[^"<>]*" language="c" theme="page">/);
  assert.match(readLink("#test=uva-439&language=cobol").problems[0], /one of python.*"cobol"/);
});

test("a default square is never a hole, and a change of notation moves nothing", () => {
  assert.deepEqual(
    [52, 53].map((size) => resolve({ size: `${size}` }).settings.from),
    ["z26", "26,26"],
  );
  assert.equal(resolve({ holes: "d4 e4" }).settings.from, "f4");
  assert.deepEqual(renamed({ from: "a1", holes: "b2 0,0", to: "nonsense" }, "rowcol"), {
    notation: "rowcol",
    from: "7,0",
    holes: "6,1 0,0",
  });
  assert.deepEqual(outdatedBy(["from"], MODES.tour), ["step", "path"]);
  assert.deepEqual(outdatedBy(["view", "scale"], MODES.probability), []);
});

test("snippets name the page's own address, and keep text as text", () => {
  const served = snippets({ from: '"><b>é' }, "https://example.org/maths/knight/?x=1#old");
  assert.match(served.element, /^<script src="knightwalk.js">.* theme="page">/s);
  assert.match(snippets({ theme: "dark" }, "https://example.org/").element, / theme="dark">/);
  assert.match(served.iframe, / allow="clipboard-write" sandbox="allow-scripts allow-downloads"/);
  assert.match(served.element, / from="&#34;&#62;&#60;b&#62;&#233;"/);
  assert.match(
    served.iframe,
    /^<iframe src="https:[^"<>]*&amp;embed=1" title="Knightwalk board: probability"/,
  );
  const onDisk = snippets({}, "file:///home/reader/knightwalk.html");
  assert.doesNotMatch(onDisk.element + onDisk.iframe, /file:|reader/);
  assert.match(onDisk.iframe, /src="knightwalk.html#mode=/);
});

test("CSV is laid out as the board is", () => {
  const scene = {
    rows: 2,
    cols: 3,
    chess: true,
    holes: new Int32Array(),
    reading: { name: "number", at: (i) => (i ? `${i}` : "") },
  };
  assert.equal(csv(scene), "number,a,b,c\r\n2,,1,2\r\n1,3,4,5\r\n");
});
