/** The lesson's chapters, in order. Links name them, so a name must never change. */
export const CHAPTERS = ["offsets", "tree", "table", "colours", "tours", "wander"] as const;

export type Chapter = (typeof CHAPTERS)[number];
