// Moving between Explore, Test your code and the lesson.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boardIn, eventually, inBrowsers, PAGE, setFrameTime } from "./support.js";
import { testerIn } from "./tester-support.js";

/** The title, the link that is marked, and the screens that can be seen. */
const whereabouts = (page) =>
  page.evaluate(() => [
    document.title.replace(" · Knightwalk", ""),
    document.querySelector("header [aria-current=page]").text,
    ...[...document.querySelectorAll("[data-screen]")].flatMap((each) =>
      each.offsetHeight > 0 ? each.dataset.screen : [],
    ),
  ]);
const isAt = (page, expected) => eventually(() => whereabouts(page), expected);
const EXPLORE = ["Explore", "Explore", "explore"];
const TEST = ["Test your code", "Test your code", "test"];
const LESSON = ["Why was my answer wrong?", "Lesson", "lesson"];
const TOURS = ["Visiting every square", "Lesson", "lesson"];

const hash = (page) => page.evaluate("location.hash");
const scroll = (page) => page.evaluate("Math.round(scrollY)");

/** Waits for the chapter's program. Firefox's driver fails a reload while a sandbox's frame loads. */
const recorded = (page) => testerIn(page, "#lesson-watch-tour-code").part("#watch-step");

inBrowsers("The screens", ({ open }) => {
  test("only the one that a link names is built, and it opens at the top", async () => {
    for (const [link, place, expected] of [
      ["#explore", EXPLORE, [true, false, false]],
      ["#size=5&test=uva-439", TEST, [false, true, false]],
      ["#lesson", LESSON, [false, false, true]],
    ]) {
      const page = await open(PAGE + link, { height: 400 });
      await isAt(page, place);
      const built = () =>
        page.evaluate(() => [
          playground.shadowRoot.childElementCount > 0,
          "KnightwalkKit" in window,
          lesson.childElementCount > 0,
        ]);
      await eventually(built, expected);
      assert.equal(await scroll(page), 0, link);
      assert.equal(await page.$eval("#notice", ({ textContent }) => textContent), "");
    }
  });

  test("a game outlasts the other screens and a reload, and is in neither's link", async () => {
    const page = await open(`${PAGE}#mode=tour&view=play&path=b3+c1`);
    const board = boardIn(page);
    await board.answers("3 of 64");
    await board.click([6, 0]);
    await board.answers("4 of 64");
    const game = await hash(page);
    await page.click("#to-test");
    await isAt(page, TEST);
    assert.match(await hash(page), /^#test=[\w-]+$/);
    assert.equal(await page.$eval("#to-explore", ({ hash }) => hash), game);
    // An address that is typed in has no state of its own.
    await page.evaluate(() => location.assign("#lesson=5"));
    await isAt(page, TOURS);
    await recorded(page);
    await page.reload();
    await isAt(page, TOURS);
    await page.click("#to-explore");
    await board.answers("4 of 64");
    assert.equal(await hash(page), game);
    await page.click("#to-lesson");
    await isAt(page, TOURS);
    await page.click("#to-lesson");
    await isAt(page, LESSON);
    await page.evaluate("history.go(-4)");
    await isAt(page, TEST);
    await page.evaluate("history.back()");
    await isAt(page, EXPLORE);
    await board.answers("4 of 64");
  });

  test("a guess and a program that are half typed outlast a switch", async () => {
    const page = await open(`${PAGE}#size=3&from=a3&moves=2&quiz=true`);
    const [board, tester] = [boardIn(page), testerIn(page)];
    await board.type("guess", "1/1");
    await page.click("#to-test");
    await tester.write("half = ");
    await page.evaluate("history.back()");
    await isAt(page, EXPLORE);
    assert.equal(await (await board.part("[name=guess]")).evaluate(({ value }) => value), "1/1");
    await page.click("#to-test");
    await eventually(tester.code, "half = ");
  });

  test("a link starts at the heading, and Back and a reload return to the same height", async () => {
    const page = await open(`${PAGE}#lesson=tours`);
    await recorded(page);
    await page.$eval("[data-chapter=tours] [href='#explore']", (link) => {
      link.scrollIntoView({ block: "center" });
    });
    const height = await scroll(page);
    // The browser may move the page by a few lines, to keep the text still as the boards arrive.
    const hasReturned = async () => Math.abs((await scroll(page)) - height) < 100;
    assert.ok(height > 1000);
    await page.click("[data-chapter=tours] [href='#explore']");
    await isAt(page, EXPLORE);
    assert.equal(await scroll(page), 0);
    assert.equal(await page.evaluate("document.activeElement.matches('#explore h2')"), true);
    await page.evaluate("history.back()");
    await isAt(page, TOURS);
    await eventually(hasReturned, true);
    await page.reload();
    await eventually(hasReturned, true);
  });

  test("a hidden board neither plays nor computes, and goes on when it is shown", async () => {
    const page = await open(`${PAGE}#mode=tour`);
    const board = boardIn(page);
    await board.answers("Yes");
    await setFrameTime(page, 0);
    await board.click([3, 3]);
    await board.part("[aria-label=Pause]");
    await page.click("#to-lesson");
    await page.evaluate("history.back()");
    await isAt(page, EXPLORE);
    await board.part("[aria-label=Play]");

    await page.evaluate(() => {
      window.answered = [];
      addEventListener("knight-result", ({ target }) => answered.push(target.id));
      location.assign("#size=3&from=a3&moves=2&lesson=wander");
    });
    await boardIn(page, "#lesson knight-board").answers("168 moves");
    assert.equal(await page.evaluate("answered.includes('playground')"), false);
    await page.click("#to-explore");
    await board.answers("0.062500");
  });

  test("Share gives the link of the screen that is shown, and closes when that changes", async () => {
    const page = await open(`${PAGE}#size=5`);
    for (const link of ["#test=uva-439", "#lesson", "#lesson=tree"]) {
      await page.evaluate((link) => location.assign(link), link);
      await eventually(() => page.$("dialog[open]"), null);
      await page.click("#open-share");
      await eventually(
        () => page.$eval("dialog[open] #share-link", ({ value }) => value),
        PAGE + link,
      );
    }
  });

  test("the header is one row on a phone", async () => {
    for (const width of [320, 360]) {
      const page = await open(PAGE, { width });
      const boxes = await page.$$eval("header :is(a, button)", (parts) =>
        parts.map((part) => part.getBoundingClientRect().toJSON()),
      );
      assert.equal(boxes.length, 5);
      for (const [index, { top, left, right, width: size }] of boxes.entries()) {
        assert.equal(top, boxes[0].top);
        assert.ok(left >= (boxes[index - 1]?.right ?? 0) - 0.1 && right <= width && size >= 24);
      }
    }
  });
});
