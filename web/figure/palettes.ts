// The colours of web/element/styles/theme.css, for where no style sheet applies. A test compares them.
import { rgb } from "d3-color";
import { type Palette, paletteOf, type Theme } from "../board/palette.ts";

export const SCHEMES = {
  light: {
    solid: "#fff",
    ink: "#1c1f26",
    accent: "#b93d0b",
    light: "#f3f0e9",
    dark: "#d8d2c6",
    bad: "#b3123a",
  },
  dark: {
    solid: "#191b21",
    ink: "#eceef2",
    accent: "#ff9d5c",
    light: "#464b57",
    dark: "#2e323b",
    bad: "#ff8fa6",
  },
};

export type Scheme = keyof typeof SCHEMES;

export function paletteFor(scheme: Scheme): Palette {
  const colours = { ...SCHEMES[scheme], paper: SCHEMES[scheme].solid };
  const theme = Object.entries(colours).map(([name, hex]) => {
    const { r, g, b } = rgb(hex);
    return [name, [r / 255, g / 255, b / 255, 1]];
  });
  return paletteOf({ ...Object.fromEntries(theme), "authors-ink": [0, 0, 0, 0] } as Theme);
}
