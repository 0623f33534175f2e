/** x, y, width and height. */
export type Box = [number, number, number, number];

/** The part of a canvas's context that the board is drawn with, and that an SVG can stand in for. */
export interface Pen
  extends Pick<
    CanvasRenderingContext2D,
    | "fillStyle"
    | "strokeStyle"
    | "globalAlpha"
    | "lineWidth"
    | "font"
    | "textAlign"
    | "setLineDash"
    | "beginPath"
    | "moveTo"
    | "lineTo"
    | "fillRect"
    | "strokeRect"
    | "fillText"
    | "strokeText"
  > {
  /** Adds a whole circle to the path. */
  circle(x: number, y: number, radius: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  /** Strokes and then fills an icon: SVG path data that is 24 units a side. */
  icon(path: string, x: number, y: number, side: number): void;
  /** Stretches an image of red, green, blue and opacity over the box, with sharp edges. */
  stretch(pixels: Uint8ClampedArray<ArrayBuffer>, width: number, box: Box): void;
  /** Makes a box the background again, even one through which the page shows. */
  erase(...box: Box): void;
}

export const ICON_SIDE = 24;
