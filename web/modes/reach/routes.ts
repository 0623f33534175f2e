import { html } from "lit-html";
import { type Arrow, type Picture, type Piece, placeIn } from "../../board/scene.ts";
import { isOnBoard, squaresOf } from "../../common/notation.ts";
import { wording } from "../../common/sentence.ts";
import type { Square } from "../../engine/api.ts";
import { possibleAfter, type Reach, type ReachMap } from "../../engine/functions/paths.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { inFull } from "../copying.ts";
import { abridged, inProse, isShort } from "../format.ts";
import { memoize } from "../memoize.ts";
import { type Context, orNothing, type Presentation } from "../mode.ts";
import { isLarge, knightOn, targetOn } from "../pieces.ts";
import { cornersOf, sceneIn, type WindowState, windowOn } from "../window.ts";

/** A longer route is drawn but not spelled out. */
const MAX_LISTED = 40;

/**
 * Each square's distance, as far as the wave has `spread`. The squares on which the piece can stand
 * after exactly `step` moves are lit, if that is given.
 */
function wave(
  map: ReachMap,
  { step, spread }: { step: number | undefined; spread: number },
  large: boolean,
): Pick<Presentation, "picture" | "legend"> {
  const { distances } = map;
  const isAhead = (index: number): boolean => (distances[index] as number) > spread;
  const distance = (index: number): string =>
    distances[index] === -1 || isAhead(index) ? "" : `${distances[index]}`;
  const picture: Picture = {
    label: distance,
    reading: { name: "fewest moves", at: distance },
    remark: (index) => (distance(index) ? "" : "no route"),
  };
  if (step !== undefined) {
    const lit = (index: number): boolean => possibleAfter(map, index, step);
    picture.lit = lit;
    picture.remark = (index) => {
      if (isAhead(index)) return "not reached yet";
      return distance(index)
        ? `${lit(index) ? "" : "not "}possible after ${grouped(step)}`
        : "no route";
    };
  }
  if (!large) return { picture };
  const farthest = memoize(distances, () => distances.reduce((a, b) => Math.max(a, b), 1));
  const shade = (index: number): number =>
    isAhead(index) ? -1 : (distances[index] as number) / farthest;
  return { picture: { ...picture, shade }, legend: ["0", count(farthest, "move")] };
}

/** What both questions show, for a walk of `moves` moves. The squares are lit for `lit` moves. */
function routesOf(
  context: Context<WindowState>,
  found: Reach,
  { moves, walks, lit }: { moves: number; walks: boolean; lit: number | undefined },
): Omit<Presentation<WindowState>, "headline" | "summary"> & {
  routes: bigint | undefined;
  /** The fewest moves and the number of routes, for a view whose answer does not give them. */
  figures: unknown;
} {
  const { board, name } = context;
  const [from, to] = [context.read("from"), context.read("to")];
  const step = context.step(moves);
  const { distance, route } = found;
  // The last step shows every distance, as the board does before playback.
  const spread = step !== undefined && step < moves ? step : Infinity;
  const map = found.map && wave(found.map, { step: lit, spread }, isLarge(board));
  const window = map
    ? undefined
    : windowOn(
        board,
        memoize(found.edges, () => cornersOf([from, to, ...route])),
        context.state.window,
      );
  const frame = window ? sceneIn(window, board) : { rows: board.rows, cols: board.cols };
  const place = (at: Square): Square => (window ? placeIn(window, at) : at);
  const pieces: Piece[] = [targetOn(place(to)), knightOn(place(from), context.piece)];
  if (walks && route.length > 0 && step) {
    // Spare moves go to a neighbour of the target and back.
    const at = route[step] ?? ((moves - step) % 2 ? found.shuttle : to);
    if (at)
      pieces.push({ id: "walker", kind: "walker", square: place(at), name: "walker", fixed: true });
  }
  // A route that is too long to list is drawn as a straight line.
  const sketched = route.length === 0 && !!distance;
  const drawn = memoize(route, () => (sketched ? [from, to] : route).map(place), window);
  const arrows = squaresOf(found.edges).flatMap((end, i, all): Arrow[] =>
    i % 2 ? [{ from: place(all[i - 1] as Square), to: place(end), tone: "faint" }] : [],
  );
  // Long routes take seconds to count, so that is asked apart from the answer.
  const counting =
    found.count === undefined && distance ? context.attempt("shortestPath", { from, to }) : null;
  const routes = found.count ?? orNothing(counting)?.count;
  const uncounted = counting === undefined ? "…" : "not counted";
  const fewest =
    distance === undefined ? "not known" : distance === null ? "no route" : grouped(distance);
  return {
    routes,
    picture: {
      ...map?.picture,
      ...frame,
      pieces,
      arrows: arrows.filter(({ from, to }) => isOnBoard(frame, from) && isOnBoard(frame, to)),
      route: drawn,
    },
    caption: map
      ? `Fewest moves${spread === Infinity ? " to each square" : " so far"}${lit === undefined ? "" : `; lit where possible after exactly ${grouped(lit)}`}`
      : `Drawn to scale${sketched ? ". The route is too long to draw, so a line joins its ends" : ""}`,
    legend: map?.legend,
    timeline: {
      step: step ?? moves,
      last: moves,
      unit: "Move",
      span: Math.min(moves, 2 * (distance ?? 10)),
    },
    figures: html`<dl>
        <div><dt>Fewest moves</dt><dd>${fewest}</dd></div>
        <div><dt>Shortest routes</dt><dd>${routes === undefined ? uncounted : abridged(routes)}</dd></div>
      </dl>`,
    details: html`${routes === undefined || isShort(routes) ? "" : inFull("The number of routes in full", `${routes}`)}
      ${route.length > 1 && route.length <= MAX_LISTED ? html`<p>One of them: ${route.map((at) => inProse(name(at))).join(" → ")}</p>` : ""}`,
    keep: { window },
  };
}

/** Whether exactly so many moves will do. */
export function exactly(context: Context<WindowState>): Presentation<WindowState> | undefined {
  const moves = Number(context.read("moves"));
  const options = { from: context.read("from"), to: context.read("to"), moves };
  const lit = context.step(moves) ?? moves;
  const found = context.ask("reach", options);
  if (!found) return undefined;
  const { reachable, reason } = found;
  const { figures, ...shown } = routesOf(context, found, { moves, walks: reachable, lit });
  return {
    ...shown,
    details: html`${figures}${shown.details}`,
    answer: { options, result: memoize(found, () => ({ reachable, reason: wording(reason) })) },
    headline: reachable ? "Yes" : "No",
    summary: reason,
  };
}

/** The fewest moves. Its result is that of `reachable` for that many, as for the mode's other view. */
export function fewest(context: Context<WindowState>): Presentation<WindowState> | undefined {
  const ends = { from: context.read("from"), to: context.read("to") };
  const found = context.ask("reach", { ...ends, moves: 0 });
  if (!found) return undefined;
  // Where the search gave up, this says why.
  const distance = found.distance === undefined ? context.ask("distance", ends) : found.distance;
  if (distance === undefined) return undefined;
  const options = { ...ends, moves: distance ?? 0 };
  const result = context.ask("reachable", options);
  if (!result) return undefined;
  const { moves } = options;
  const { routes, ...shown } = routesOf(context, found, {
    moves,
    walks: true,
    lit: context.step(moves),
  });
  const only = routes === 1n ? "Only one route is" : `${abridged(routes ?? 0n)} routes are`;
  return {
    ...shown,
    answer: { options, result },
    headline: distance === null ? "No route" : count(distance, "move"),
    summary: distance === null ? found.reason : distance && routes ? `${only} that short.` : "",
  };
}
