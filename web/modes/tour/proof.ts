// The picture of the solver's reason why there is no tour.
import type { Arrow, Badge, Picture } from "../../board/scene.ts";
import { squareAt } from "../../common/notation.ts";
import type { Proof } from "../../engine/functions/tours.ts";
import { count } from "../../parse/numbers.ts";
import { memoize } from "../memoize.ts";

const CAPTIONS = {
  shortage: "The dotted squares need more moves than the numbered ones can give",
  pocket: "Every way to a dotted square passes through a framed one",
  island: "No move that a tour could use leaves the dotted squares",
  loop: "The dotted squares have no choice but this loop",
};

function draw({ kind, squares, gates, moves }: Proof, cols: number): Picture {
  const at = (index: number) => squareAt(index, cols);
  const inside = new Set(squares);
  const given = new Map<number, number>();
  for (const gate of gates) given.set(gate, (given.get(gate) ?? 0) + 1);
  const badge = ([gate, times]: [number, number]): Badge => ({
    square: at(gate),
    tone: "bad",
    ...(kind === "shortage"
      ? { text: `${times}`, name: `can give ${count(times, "move")}` }
      : { name: "the only way in" }),
  });
  const arrows: Arrow[] = [];
  for (let i = 0; i < moves.length; i += 2) {
    const [from, to] = [moves[i] as number, moves[i + 1] as number];
    if (inside.has(to) && (kind === "loop" || to < from)) continue;
    // A move to any other square is one that the proof rules out.
    const tone = inside.has(to) || given.has(to) ? "plain" : "off";
    arrows.push({ from: at(from), to: at(to), tone });
  }
  return {
    lit: (index) => inside.has(index),
    remark: (index) => (inside.has(index) ? "dotted" : ""),
    badges: Array.from(given, badge),
    arrows,
    route: kind === "loop" ? [...squares, squares[0] as number].map(at) : undefined,
  };
}

export const proofShown = (proof: Proof, cols: number): { picture: Picture; caption: string } => ({
  picture: memoize(proof, () => draw(proof, cols)),
  caption: CAPTIONS[proof.kind],
});
