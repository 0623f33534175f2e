import type { Square } from "../engine/api.ts";
import { Camera, type Layout } from "./camera.ts";
import { Motion, motionAllowed } from "./motion.ts";
import { paintCoordinates, paintGraticule } from "./paint-coordinates.ts";
import {
  paintArrows,
  paintBadges,
  paintCursor,
  paintPiece,
  paintRoute,
  paintTrail,
} from "./paint-marks.ts";
import { erase, paintLabels, paintLights, paintSquares } from "./paint-squares.ts";
import { type Colour, type Palette, paletteOf, THEME, type Theme } from "./palette.ts";
import { paintRimDiscs } from "./rim.ts";
import type { Scene } from "./scene.ts";

function colourOf(swatch: Element): Colour {
  const { color } = getComputedStyle(swatch);
  const [red = 0, green = 0, blue = 0, opacity = 1] =
    color.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  // Where the system forces its colours, they come as "rgb(r, g, b)".
  const full = color.startsWith("rgb") ? 255 : 1;
  return [red / full, green / full, blue / full, opacity];
}

/** The canvas: it keeps a scene drawn, and sharp, through resizes, zooms and changes of theme. */
export class Screen {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** Unseen elements that the style sheet colours. Their transitions tell when the theme changes. */
  readonly swatches: HTMLElement[] = THEME.map((name) => {
    const swatch = document.createElement("i");
    // Mixed with itself, a colour in any notation computes to "color(srgb r g b / a)".
    swatch.style.color = `color-mix(in srgb, var(--_${name}), var(--_${name}))`;
    swatch.addEventListener("transitionend", () => this.#measure());
    return swatch;
  });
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

  /** `onChange` hears when `layout`, `palette` or `visible` has changed of itself. */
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
    if (!sameBoard) this.camera.zoom = 1;
    this.scene = scene;
    // Tiny squares mean a large board, whose frames are too dear to spend on a glide.
    const roomy = !!this.layout && this.layout.cell >= 8 * this.layout.ratio;
    this.#motion.retarget(scene, sameBoard && roomy && this.visible && motionAllowed());
    this.draw();
  }

  /** The picture with everything at rest, on an opaque ground and without the cursor. */
  toPng(): Promise<Blob> {
    const { canvas, scene, palette } = this;
    this.cursor = undefined;
    if (scene) this.#motion.retarget(scene, false);
    this.draw();
    const copy = new OffscreenCanvas(canvas.width, canvas.height);
    const pen = copy.getContext("2d") as OffscreenCanvasRenderingContext2D;
    if (palette) pen.fillStyle = palette.paper;
    pen.fillRect(0, 0, copy.width, copy.height);
    pen.drawImage(canvas, 0, 0);
    return copy.convertToBlob();
  }

  /** Draws in the next frame, however often it is asked before then. */
  drawSoon(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.draw();
    });
  }

  #measure(): void {
    const style = getComputedStyle(this.canvas);
    const pixels = (length: string): number =>
      Math.round(Number.parseFloat(length) * devicePixelRatio);
    if (!this.canvas.clientWidth || !this.canvas.clientHeight) return;
    Object.assign(this.canvas, { width: pixels(style.width), height: pixels(style.height) });
    const colours = this.swatches.map((swatch, i) => [THEME[i], colourOf(swatch)]);
    this.palette = paletteOf(Object.fromEntries(colours) as Theme);
    this.draw();
    this.#onChange();
  }

  draw(): void {
    const { canvas, scene, palette } = this;
    const pen = canvas.getContext("2d");
    if (!pen || !scene || !palette) return;
    const layout = this.camera.layout(scene, canvas.width, canvas.height, devicePixelRatio);
    this.layout = layout;
    const target = { pen, scene, layout, palette };
    const now = performance.now();

    erase(target, () => pen.fillRect(0, 0, canvas.width, canvas.height));
    paintCoordinates(target);
    pen.save();
    if (this.camera.zoom > 1) {
      pen.beginPath();
      pen.rect(layout.port.left, 0, layout.port.right, layout.port.bottom);
      pen.clip();
    }
    pen.lineCap = pen.lineJoin = "round";
    paintSquares(target);
    paintGraticule(target);
    paintArrows(target);
    paintTrail(target);
    paintRoute(target, this.#motion.routeShown(now));
    paintLights(target);
    paintLabels(target);
    paintBadges(target);
    paintRimDiscs(target);
    for (const piece of scene.pieces ?? [])
      paintPiece(target, piece, this.#motion.placeOf(piece, now));
    if (this.cursor) paintCursor(target, this.cursor.square, this.cursor.bold);
    pen.restore();
    if (now < this.#motion.end) this.drawSoon();
  }
}
