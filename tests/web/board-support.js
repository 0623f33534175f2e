// A <knight-board> without a browser: the real controller, views, templates and engine.
import assert from "node:assert/strict";
import { describe } from "../../web/board/describe.ts";
import { Controller } from "../../web/element/controller.ts";
import { layout } from "../../web/element/layout.ts";
import { square } from "../../web/parse/readers.ts";
import { freshEngine } from "./support.js";

export const engine = await freshEngine();

/** No frame ever comes, so a playback stays where the test puts it. */
globalThis.requestAnimationFrame = () => 1;
globalThis.cancelAnimationFrame = () => {};

/** A template as HTML, in which a listener stands as its place in `listeners`. */
function markup(value, listeners) {
  if (typeof value === "function") return `${listeners.push(value) - 1}`;
  if (Array.isArray(value)) return value.map((item) => markup(item, listeners)).join("");
  if (value?.strings) {
    return value.strings.map((text, i) => text + markup(value.values[i], listeners)).join("");
  }
  return ["string", "number", "bigint", "boolean"].includes(typeof value) ? `${value}` : "";
}

const textOf = (html) =>
  html
    .replace(/<[^<>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();

export const settled = () => new Promise(setImmediate);

/**
 * Opens a board on a link's parameters. The calls for which `holds(name, options)` is true stay
 * unanswered until `release`. Every action waits for the answers that are not held.
 */
export async function openBoard(parameters, holds = () => false) {
  const attributes = new Map();
  const [events, calls, held] = [[], [], []];
  const set = (name, value) => {
    const different = attributes.get(name) !== value;
    if (value === undefined && !different) return;
    if (value === undefined) attributes.delete(name);
    else attributes.set(name, value);
    controller.attributeSet(name, different);
  };
  const controller = new Controller({
    store: {
      getAttribute: (name) => attributes.get(name) ?? null,
      hasAttribute: (name) => attributes.has(name),
      setAttribute: set,
      removeAttribute: (name) => set(name, undefined),
    },
    async enqueue(name, [options], { signal }) {
      calls.push(name);
      if (holds(name, options)) await new Promise((resume) => held.push({ signal, resume }));
      return engine[name](options);
    },
    visible: () => true,
    motionAllowed: () => true,
    emit: (type, detail) => events.push({ type, detail }),
    render() {},
  });
  const { presenter, placing } = controller;
  const rendered = (listeners = []) => markup(layout(controller, {}), listeners);
  const act =
    (action) =>
    (...args) => {
      action(...args);
      return settled();
    };
  const at = (name) => square(name, "square", presenter.showing.scene);
  const board = {
    controller,
    events,
    calls,
    held,
    get attributes() {
      return Object.fromEntries(attributes);
    },
    get scene() {
      return presenter.showing.scene;
    },
    get headline() {
      return presenter.showing.presentation?.headline;
    },
    /** The summary, or the error. */
    get words() {
      return presenter.showing.words;
    },
    /** All the text of the element. */
    get text() {
      return textOf(rendered());
    },
    get html() {
      return rendered();
    },
    /** The buttons' labels, as `press` takes them. */
    get buttons() {
      return Array.from(
        rendered().matchAll(/<button([^>]*)>(.*?)<\/button>/gs),
        ([, tag, inner]) => textOf(inner) || tag.match(/label=(.*?) title/)[1],
      );
    },
    /** What a screen reader hears of a square. */
    square: (name) => describe(presenter.showing.scene, at(name)),
    /** As the author does. */
    set: act((settings) => {
      for (const [name, value] of Object.entries(settings)) set(name, value);
    }),
    /** As the reader does. */
    type: act((name, text) => controller.change({ [name]: text })),
    click: act((name) => placing.activate(at(name))),
    /** Drags the piece on the first square across the others. */
    drag: async (start, ...others) => {
      const { pieces } = presenter.showing.scene;
      const piece = pieces.find(({ square }) => `${square}` === `${at(start)}`);
      const follow = act(placing.drag(at(start), piece));
      for (const name of others) await follow(at(name));
    },
    press: act((label, detail = 1) => {
      const listeners = [];
      const buttons = [...rendered(listeners).matchAll(/<button([^>]*)>(.*?)<\/button>/gs)];
      const button = buttons.find(
        ([, tag, inner]) =>
          textOf(inner) === label || tag.replaceAll('"', "").includes(`label=${label} `),
      );
      assert.ok(button, `no button "${label}" in: ${board.text}`);
      listeners[button[1].match(/@click=(\d+)/)[1]]({ detail });
    }),
    choose: act((name, value) => {
      const listeners = [];
      const [, at] = rendered(listeners).match(`<select name="${name}"[^>]*@change=(\\d+)`);
      listeners[at]({ target: { value } });
    }),
    /** Turns a checkbox on or off. */
    tick: act((name) => {
      const listeners = [];
      const [, at] = rendered(listeners).match(`type="checkbox" name=${name} [^>]*@change=(\\d+)`);
      listeners[at]();
    }),
    openDrawer: act((name) => {
      controller.drawer.open = name;
    }),
    release: act(() => {
      for (const { resume } of held.splice(0)) resume();
    }),
  };
  controller.start();
  await board.set(Object.fromEntries(new URLSearchParams(parameters)));
  return board;
}
