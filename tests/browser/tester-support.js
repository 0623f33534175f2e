import { eventually } from "./support.js";

/** Python starts within this on a busy machine. */
const PATIENCE_MS = 120_000;

/**
 * A `<knight-exercise>` in a page or a frame, as a learner meets it. The default is the one of "Test
 * your code". A selector looks inside the exercise, and then in the page around it.
 */
export function testerIn(page, host = "#tester knight-exercise") {
  const keyboard = page.keyboard ?? page.page().keyboard;
  const find = (selector) =>
    `(document.querySelector(${JSON.stringify(host)})?.shadowRoot?.querySelector(${JSON.stringify(selector)})
      ?? document.querySelector(${JSON.stringify(selector)}))`;
  /** Runs `body(element, ...args)` in the page. The element is `null` if there is none. */
  const read = (selector, body, ...args) =>
    page.evaluate(`(${body})(${find(selector)}, ...${JSON.stringify(args)})`);
  /** Waits for an element, and gives its handle. */
  const part = (selector) => page.waitForFunction(find(selector), { polling: 25 });
  const text = (selector) =>
    read(selector, ({ textContent }) => textContent.replace(/\s+/g, " ").trim());
  const press = async (selector) => (await part(selector)).click();
  return {
    read,
    part,
    text,
    press,
    has: (selector) => read(selector, (element) => element !== null),
    value: (selector) => read(selector, ({ value }) => value),
    select: async (selector, value) => (await part(selector)).select(value),
    shows: (selector, expected) => eventually(() => text(selector), expected, PATIENCE_MS),
    verdict: (expected) =>
      eventually(() => text(".report:not([aria-busy=true]) .verdict"), expected, PATIENCE_MS),
    /** What is in the editor, if that is short enough to be drawn whole. */
    code: () =>
      read(".cm-content", ({ children }) =>
        [...children].map((line) => line.textContent).join("\n"),
      ),
    /** Pastes over all that is in the editor. */
    async write(code) {
      await (await part(".cm-content")).focus();
      await keyboard.down("Control");
      await keyboard.press("a");
      await keyboard.up("Control");
      await read(
        ".cm-content",
        (content, code) => {
          const clipboardData = { getData: (type) => (type === "text/plain" ? code : "") };
          content.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
        },
        code,
      );
    },
    async run(code) {
      await this.write(code);
      await press("#run");
    },
    async pasteInto(selector, pasted) {
      await (await part(selector)).focus();
      await read(
        selector,
        (field, text) => {
          field.select();
          document.execCommand("insertText", false, text);
        },
        pasted,
      );
    },
    pasteOutput(output) {
      return this.pasteInto("#paste-output", output);
    },
  };
}
