import type { Palette } from "./palette.ts";
import { ICON_SIDE, type Pen } from "./pen.ts";

let buffer: OffscreenCanvas | undefined;

/** A canvas's context, with the few strokes that a `Pen` has besides. */
export function canvasPen(context: CanvasRenderingContext2D, palette: Palette): Pen {
  context.lineCap = context.lineJoin = "round";
  context.textBaseline = "middle";
  context.imageSmoothingEnabled = false;
  const strokes: Pick<Pen, "circle" | "icon" | "stretch" | "erase"> = {
    circle(x, y, radius) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    },
    icon(path, x, y, side) {
      const shape = new Path2D(path);
      context.setTransform(side / ICON_SIDE, 0, 0, side / ICON_SIDE, x, y);
      context.stroke(shape);
      context.fill(shape);
      context.resetTransform();
    },
    stretch(pixels, width, box) {
      const image = new ImageData(pixels, width);
      if (buffer?.width !== width || buffer.height !== image.height) {
        buffer = new OffscreenCanvas(width, image.height);
      }
      buffer.getContext("2d")?.putImageData(image, 0, 0);
      context.drawImage(buffer, ...box);
    },
    erase(...box) {
      context.fillStyle = palette.paper;
      context[palette.seeThrough ? "clearRect" : "fillRect"](...box);
    },
  };
  return Object.assign(context, strokes);
}
