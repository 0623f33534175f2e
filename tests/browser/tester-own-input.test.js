import assert from "node:assert/strict";
import { test } from "node:test";
import { boardIn, eventually, inBrowsers, PAGE, scratchFile } from "./support.js";
import { javascriptLayers } from "./tester-programs.js";
import { testerIn } from "./tester-support.js";

inBrowsers("An input of one's own", ({ open }) => {
  async function start(problem) {
    const page = await open(`${PAGE}#test=${problem}&language=javascript`);
    const tester = testerIn(page);
    await tester.press("#own-input summary");
    const gives = (output) => eventually(() => tester.value("#judge-output"), output);
    return { page, tester, gives };
  }

  test("it answers without a program, complains by line, takes a file and opens a case", async (t) => {
    const { page, tester, gives } = await start("coding-ninjas");
    await gives("1.000000\n0.062500\n");
    await page.select("#judge-format", "spoj-nakanj");
    await gives("6\n1\n4\n");
    await (await tester.part("#judge-input")).type("<b>a1");
    await tester.shows("#judge-error", /line \d/i);
    await gives("");
    const upload = async (name, contents) =>
      (await tester.part("#own-input [type=file]")).uploadFile(scratchFile(t, name, contents));
    await upload("in.txt", "\ufeff1\r\nA1\tB2\r\n");
    await gives("4\n");
    await upload("powershell.txt", Buffer.from("\ufeff2\r\na1 b2\r\na1 h8\r\n", "utf16le"));
    await gives("4\n6\n");
    await tester.press(".cases button");
    await boardIn(page).answers("4 moves");
    assert.match(await page.evaluate("location.hash"), /mode=reach&view=fewest.*from=a1&to=b2/);
  });

  test("it marks a short line, and a case counted from 1 says so on the board", async () => {
    const { page, tester } = await start("gfg-steps-by-knight");
    await tester.press(".cases button");
    await tester.shows("#notice", /counts from 1.*row 4 and column 5 are 3,4 here/);
    await page.evaluate("history.back()");
    await page.waitForSelector("#tester", { visible: true });
    await tester.pasteInto("#judge-input", "2\n6\n4\n1 1\n6\n4 5\n1 1");
    await eventually(
      () => tester.read("#judge-input", ({ style }) => style.getPropertyValue("--line")),
      "3",
    );
  });

  test("it starts from the failing case, and puts the program's output beside the right one", async () => {
    const { tester, gives } = await start("leetcode-688");
    await tester.run(javascriptLayers('console.log("<b>k is", k); if (n === 3) return 0.25;'));
    await tester.verdict(/^Wrong on n = 3, k = 0/);
    assert.equal(await tester.text(".report .prints pre"), "<b>k is 0");
    assert.equal(await tester.value("#judge-input"), "3 0 0 0\n");
    await tester.pasteInto("#judge-input", "n = 3, k = 2, row = 0, column = 0");
    await gives("0.06250\n");
    await tester.press("#run-input");
    await tester.shows("#input-verdict", "Wrong on this input.");
    assert.equal(await tester.value("#your-output"), "0.25000");
    assert.equal(await tester.text("#own-input .prints pre"), "<b>k is 2");

    await tester.pasteInto("#judge-input", "4 1 0 0");
    assert.equal(await tester.value("#your-output"), "");
    await gives("0.25000\n");
    await tester.press("#run-input");
    await tester.shows("#input-verdict", "Right on this input.");
  });
});
