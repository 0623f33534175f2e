import type { Square } from "../engine/api.ts";
import { Camera, type Layout } from "./camera.ts";
import { canvasPen } from "./canvas-pen.ts";
import { Motion, motionAllowed } from "./motion.ts";
import { paintBoard } from "./paint.ts";
import { paintCoordinates } from "./paint-coordinates.ts";
import { paintCursor } from "./paint-marks.ts";
import { type Colour, type Palette, paletteOf, THEME, type Theme } from "./palette.ts";
import type { Scene } from "./scene.ts";

/** The canvas's pixels for each CSS pixel on paper: about 300 to the inch. */
const PRINT_RATIO = 3;

export function colourOf(swatch: Element): Colour {
  const { color } = getComputedStyle(swatch);
  const [red = 0, green = 0, blue = 0, opacity = 1] =
    color.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  // Where the system forces its colours, they come as "rgb(r, g, b)".
  const full = color.startsWith("rgb") ? 255 : 1;
  return [red / full, green / full, blue / full, opacity];
}

/** Unseen elements that the style sheet colours. Their transitions tell when the theme changes. */
export const makeSwatches = (onChange: () => void): HTMLElement[] =>
  THEME.map((name) => {
    const swatch = document.createElement("i");
    // Mixed with itself, a colour in any notation computes to "color(srgb r g b / a)".
    swatch.style.color = `color-mix(in srgb, var(--_${name}), var(--_${name}))`;
    swatch.addEventListener("transitionend", onChange);
    return swatch;
  });

export function paletteIn(swatches: HTMLElement[]): Palette {
  const colours = swatches.map((swatch, i) => [THEME[i], colourOf(swatch)]);
  return paletteOf(Object.fromEntries(colours) as Theme);
}

/** The canvas: it keeps a scene drawn, and sharp, through resizes, zooms and changes of theme. */
export class Screen {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly swatches: HTMLElement[] = makeSwatches(() => this.#measure());
  readonly camera: Camera = new Camera();
  scene?: Scene;
  layout?: Layout;
  palette?: Palette;
  cursor?: { square: Square; bold: boolean };
  /** Whether any of the canvas is in the viewport. Nothing moves while it is not. */
  visible = false;

  readonly #motion = new Motion();
  readonly #onChange: () => void;
  #frame = 0;
  #forPaper = false;

  /** `onChange` is called when `layout`, `palette` or `visible` changes because of the surroundings. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Watches the surroundings until `signal` aborts. */
  connect(signal: AbortSignal): void {
    const observers = [
      new ResizeObserver(() => this.#measure()),
      new IntersectionObserver((entries) => {
        this.visible = entries.at(-1)?.isIntersecting ?? false;
        this.#onChange();
      }),
    ];
    for (const observer of observers) observer.observe(this.canvas);
    const watchRatio = (): void => {
      const changed = (): void => {
        this.#measure();
        watchRatio();
      };
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", changed, { once: true, signal });
    };
    watchRatio();
    signal.addEventListener("abort", () => {
      for (const observer of observers) observer.disconnect();
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
      this.visible = false;
    });
  }

  show(scene: Scene): void {
    const sameBoard = scene.rows === this.scene?.rows && scene.cols === this.scene.cols;
    this.scene = scene;
    // Tiny squares mean a large board, whose frames are too slow to draw for a glide.
    const roomy = !!this.layout && this.layout.cell >= 8 * this.layout.ratio;
    this.#motion.retarget(scene, sameBoard && roomy && this.visible && motionAllowed());
    this.draw();
  }

  /** Draws at once in the present colours, for paper or for the screen again. */
  redraw(forPaper: boolean): void {
    this.#forPaper = forPaper;
    this.cursor = undefined;
    if (this.scene) this.#motion.retarget(this.scene, false);
    for (const swatch of this.swatches) swatch.getAnimations()[0]?.cancel();
    this.#measure();
  }

  /** Draws in the next frame, however often it is asked before then. */
  drawSoon(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.draw();
    });
  }

  get #ratio(): number {
    return this.#forPaper ? PRINT_RATIO : devicePixelRatio;
  }

  #measure(): void {
    const style = getComputedStyle(this.canvas);
    const pixels = (length: string): number => Math.round(Number.parseFloat(length) * this.#ratio);
    if (!this.canvas.clientWidth || !this.canvas.clientHeight) return;
    Object.assign(this.canvas, { width: pixels(style.width), height: pixels(style.height) });
    this.palette = paletteIn(this.swatches);
    this.draw();
    this.#onChange();
  }

  draw(): void {
    const { canvas, scene, palette } = this;
    const context = scene && palette && canvas.getContext("2d");
    if (!context) return;
    const layout = this.camera.layout(scene, canvas.width, canvas.height, this.#ratio);
    this.layout = layout;
    const target = { pen: canvasPen(context, palette), scene, layout, palette };
    const now = performance.now();

    target.pen.erase(0, 0, canvas.width, canvas.height);
    paintCoordinates(target);
    context.save();
    if (this.camera.zoom > 1) {
      context.beginPath();
      context.rect(layout.port.left, 0, layout.port.right, layout.port.bottom);
      context.clip();
    }
    paintBoard(target, {
      placeOf: (piece) => this.#motion.placeOf(piece, now),
      routeShown: this.#motion.routeShown(now),
    });
    if (this.cursor) paintCursor(target, this.cursor.square, this.cursor.bold);
    context.restore();
    if (now < this.#motion.end) this.drawSoon();
  }
}
