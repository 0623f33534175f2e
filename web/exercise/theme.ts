// Chooses an exercise's colours as a board's are chosen: by `theme`, or to suit the author's text.

import { schemeFor } from "../board/palette.ts";
import { colourOf, paletteIn } from "../board/screen.ts";

export interface Look {
  /** The class that theme.css knows. */
  scheme: string;
  style: string;
}

/** Gives `panel` the colours for text on the accent and in it, which suit any author's accent. */
export function chooseInks(panel: HTMLElement, swatches: HTMLElement[]): void {
  // An element that waits for a slot, as in a set of tabs, has no colours to read.
  if (!getComputedStyle(panel).color) return;
  const { onAccent, accentText } = paletteIn(swatches);
  panel.style.setProperty("--_onAccent", onAccent);
  panel.style.setProperty("--_accentText", accentText);
}

/** `probe` is an element that has the author's text colour, or else the host page's. */
export function lookOf(theme: string, probe: HTMLElement): Look {
  const computed = getComputedStyle(probe);
  if (theme !== "page" && !computed.getPropertyValue("--knight-text")) {
    return { scheme: theme, style: "" };
  }
  const ink = computed.color;
  const swatch = probe.firstElementChild as HTMLElement;
  // Mixed with itself, a colour in any notation computes to the one that `colourOf` reads.
  swatch.style.color = `color-mix(in srgb, ${ink}, ${ink})`;
  return {
    scheme: schemeFor(colourOf(swatch)),
    style: theme === "page" ? `--_page-ink:${ink};--_page:transparent` : "",
  };
}
