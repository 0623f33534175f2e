// The buttons that save what is on the board.
import { html, type TemplateResult } from "lit-html";
import { KnightError } from "../common/error.ts";
import type { Internals } from "../element/knight-board.ts";
import { prose, type Showing } from "../element/showing.ts";
import { animationOf, canPlay } from "../figure/animation.ts";
import { figureOf } from "../figure/figure.ts";
import { headlessRenderer } from "../figure/headless.ts";
import type { Scheme } from "../figure/palettes.ts";
import { memoize } from "../modes/memoize.ts";
import type { Enqueue } from "../runtime/queue.ts";
import { enqueue } from "../runtime/shared.ts";
import { csvFile, whyNoCsv } from "./csv.ts";
import { openBoardDialog } from "./dialog.ts";
import { save } from "./save.ts";

/** A PNG has this many pixels to the figure's one, as far as every browser's canvas can hold them. */
const PNG_SCALE = 3;
const MAX_PNG_SIDE = 4096;

const svgFile = (svg: string): Blob => new Blob([svg, "\n"], { type: "image/svg+xml" });

const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

async function pngFile(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const scale = Math.min(PNG_SCALE, MAX_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(scale * image.width, scale * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** A sandboxed frame drops a download silently, and a script cannot tell whether it will. */
const SAVED =
  origin === "null" && top !== self
    ? "If no file came, this site’s frame does not allow downloads."
    : "";

/** The figure as it will be saved. One that is refused has none, and its button says why. */
function preview(showing: Showing, scheme: Scheme): unknown {
  try {
    const src = memoize(showing, () => svgAddress(figureOf([showing], scheme)), scheme);
    return html`<img class="preview" alt="The picture that will be saved" src=${src}>`;
  } catch (error) {
    if (!(error instanceof KnightError)) throw error;
    return "";
  }
}

/**
 * Returns a function that renders the picture and its buttons, and remembers their status message.
 * Unless `theme` gives light or dark, the picture has the page's colours.
 */
export function figureButtons(
  { controller }: Internals,
  theme = (): string => "auto",
): (redraw: () => void, closed: AbortSignal) => TemplateResult {
  let status = "";
  let busy = false;
  return (redraw, closed) => {
    const { presenter } = controller;
    const { showing } = presenter;
    const say = (words: string): void => {
      status = words;
      redraw();
    };
    const wanted = theme() === "auto" ? getComputedStyle(document.body).colorScheme : theme();
    const scheme: Scheme = wanted === "dark" ? "dark" : "light";
    const still = (): string => figureOf([showing], scheme);
    const played = (): Promise<string> => {
      const cancellable: Enqueue = (name, args, options) =>
        enqueue(name, args, { ...options, signal: closed });
      const settings = { ...controller.attributes.read(), quiz: undefined };
      return animationOf(
        headlessRenderer(cancellable, presenter.states),
        settings,
        scheme,
        (done) => say(`Drawing the frames: ${Math.round(100 * done)}%`),
      );
    };
    const button = (
      label: string,
      name: string,
      usable: boolean,
      make: () => Blob | Promise<Blob>,
    ): unknown => {
      const act = async (): Promise<void> => {
        busy = true;
        try {
          save(name, await make());
          status = SAVED;
        } catch (error) {
          if (!(error instanceof KnightError)) throw error;
          status = `${prose(error, showing.scene, showing.resolved)}.`;
        } finally {
          busy = false;
          redraw();
        }
      };
      return html`<button aria-disabled=${!usable || busy} @click=${() => usable && !busy && act()}>${label}</button>`;
    };
    const lacking =
      presenter.progress !== undefined
        ? "The picture is still being worked out."
        : showing.presentation
          ? ""
          : "There is no answer to save.";
    const noCsv = lacking || whyNoCsv(showing);
    return html`<div class="figure">${lacking ? "" : preview(showing, scheme)}<div class="buttons">
        ${button("Save as SVG", "knightwalk.svg", !lacking, () => svgFile(still()))}
        ${button("Save as PNG", "knightwalk.png", !lacking, () => pngFile(still()))}
        ${button("Save as an animation", "knightwalk-animation.svg", !lacking && canPlay(showing), async () => svgFile(await played()))}
        ${button("Save the numbers as CSV", "knightwalk.csv", !noCsv, () => csvFile(showing))}
      </div></div>
      <p class="note status" role="status">${status || noCsv}</p>`;
  };
}

/** In a frame there is no Share button, so a board that has its inputs gets a way to save it. */
export function offerFigures(board: Internals, after: Element): void {
  const button = Object.assign(document.createElement("button"), {
    id: "save-figure",
    className: "link",
    textContent: "Save a figure…",
    onclick: () => openBoardDialog(board, "Save a figure", figureButtons(board)),
  });
  const follow = (): void => {
    button.hidden = !board.controller.presenter.resolved.editable;
  };
  board.renders.addEventListener("render", follow);
  follow();
  after.after(button);
}
