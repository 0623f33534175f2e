import { html } from "lit-html";
import type { Badge } from "../../board/scene.ts";
import { squareAt } from "../../common/notation.ts";
import { idOf } from "../../engine/board.ts";
import type { SearchOptions, SearchRule, SearchState } from "../../engine/functions/classroom.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { button } from "../buttons.ts";
import type { Context, View } from "../mode.ts";
import { type OrderState, orderPicker } from "../order.ts";
import { isLarge } from "../pieces.ts";
import { askTour, savedGameNotice, walked } from "./shared.ts";

const RULES = {
  plain: {
    view: "brute-force",
    label: "Brute force",
    words: "Brute force tries the moves in their order, and takes a move back at a dead end.",
  },
  warnsdorff: {
    view: "warnsdorff",
    label: "Warnsdorff",
    words: "Warnsdorff’s rule goes first to the square with the fewest onward moves.",
  },
};

/** A link may not ask for more steps than this, which take a minute or so to replay. */
const MAX_STEPS = 1e9;

/** A long search advances this many steps at a time, so that it is seen and Cancel loses little. */
const STRIDE = 4e6;

interface Checkpoint {
  question: string;
  state: SearchState;
  /** How the search ends, once that has been seen. */
  end?: SearchState;
}

/** By rule, where its search last was, other than at its start. */
export type SearchViewState = Record<SearchRule, Checkpoint> & OrderState;

const stepsOf = (state?: SearchState): number => (state ? state.tried + state.takenBack : 0);

const isOver = ({ status }: SearchState, all: unknown): boolean =>
  status === "exhausted" || (status === "found" && !all);

/** The nearest to step `wanted` that the search has got so far, going on from `state` if any. */
function advance(
  context: Context,
  options: Omit<SearchOptions, "steps">,
  wanted: number,
  state?: SearchState,
): SearchState | undefined {
  const done = stepsOf(state);
  if (state && (done === wanted || isOver(state, options.all))) return state;
  const steps = Math.min(wanted - done, STRIDE);
  const next = context.ask("advanceSearch", { ...options, state, steps }, [options, done, steps]);
  return next ? advance(context, options, wanted, next) : state;
}

/** The squares among which the rule chooses, with their onward moves. It takes the first. */
function choices(context: Context, state: SearchState): Badge[] {
  const key = [state.tried, state.takenBack, state.path[0], context.read("closed")];
  const { squares = [], onward = [] } = context.ask("warnsdorffChoices", { state }, key) ?? {};
  return Array.from(squares, (index, i) => ({
    square: squareAt(index, context.board.cols),
    tone: i === 0 ? "accent" : "off",
    text: `${onward[i]}`,
    name: `${count(onward[i] as number, "onward move")}${i === 0 ? ", tried next" : ""}`,
  }));
}

/** How the other rule ended, or else how far it had got, with the way back there. */
function rivalCounts(context: Context, rule: SearchRule, checkpoint: Checkpoint): unknown {
  const state = checkpoint.end ?? checkpoint.state;
  const { view, label } = RULES[rule];
  const outcome = context.read("all")
    ? `${checkpoint.end ? "found" : "had found"} ${count(state.tours, "tour")}`
    : { running: "had no tour yet", found: "found a tour", exhausted: "found none" }[state.status];
  return html`<p><button class="link" @click=${() => context.change({ view, step: `${stepsOf(state)}` })}>${label}</button>
    ${outcome} with <b>${grouped(state.tried)}</b> tried and <b>${grouped(state.takenBack)}</b> taken back.</p>`;
}

/** The headline and the summary. */
function outcomeOf(
  context: Context,
  rule: SearchRule,
  state: SearchState,
  total: number,
): [string, string] {
  const { status, tours, path } = state;
  const steps = count(stepsOf(state), "step");
  if (status === "exhausted") {
    if (tours === 0) return ["None", `It tried everything, in ${steps}: no tour starts here.`];
    const loops =
      context.read("closed") && total > 2
        ? `: ${count(tours / 2, "loop")}, each in both directions`
        : "";
    return [count(tours, "tour"), `It tried everything, in ${steps}, and found them all${loops}.`];
  }
  if (context.read("all")) {
    const summary =
      status === "found" ? `This is tour ${grouped(tours)}, after ${steps}.` : RULES[rule].words;
    return [`${grouped(tours)} so far`, summary];
  }
  if (status === "found") return ["Found", `It found a tour in ${steps}.`];
  return [`${grouped(path.length)} of ${grouped(total)}`, RULES[rule].words];
}

/** Tours are far apart, so a search for them all offers to skip to the next, or towards it. */
function skips(
  context: Context,
  options: Omit<SearchOptions, "steps">,
  state: SearchState,
): unknown {
  const going = state.status !== "exhausted" && stepsOf(state) < MAX_STEPS;
  // Any state between two tours leads to the same one, so playing on does not ask again.
  const key = { options, tours: state.tours, stride: Math.floor(stepsOf(state) / STRIDE) };
  const next = going
    ? context.ask("advanceSearch", { ...options, all: false, state, steps: STRIDE }, key)
    : undefined;
  const goTo = (step: number) => () => context.change({ step: `${Math.min(step, MAX_STEPS)}` });
  const near = next?.status !== "running";
  const hasNext = !!next && next.status !== "exhausted";
  return html`<div class="buttons">
    ${button(near ? "Next tour" : "Skip ahead", hasNext, goTo(stepsOf(next)))}
    ${button("To the end", going, goTo(MAX_STEPS))}
  </div>`;
}

export const search =
  (rule: SearchRule): View<SearchViewState>["present"] =>
  (context) => {
    const { board } = context;
    const { closed, from, total, solution, answer } = askTour(context);
    const all = context.read("all");
    const options = { closed, from, all, rule };
    const question = idOf(board) + JSON.stringify([closed, from, all]);
    const wanted = context.step(MAX_STEPS) ?? 0;
    const kept = (rule: SearchRule): Checkpoint | undefined =>
      context.state[rule]?.question === question ? context.state[rule] : undefined;
    const last = kept(rule);
    // The search goes on from where it was, unless that is past the step that is wanted.
    const state = advance(
      context,
      options,
      wanted,
      stepsOf(last?.state) <= wanted ? last?.state : undefined,
    );
    if (!state || !answer) return undefined;
    const steps = stepsOf(state);
    const running = !isOver(state, all);
    const end = running ? last?.end : state;

    const { picture, legend } = walked(board, state.path, state.path.length, context.piece);
    const head = state.path.at(-1);
    if (state.lastUndone >= 0 && head !== undefined) {
      const undone = squareAt(state.lastUndone, board.cols);
      picture.arrows = [{ from: squareAt(head, board.cols), to: undone, tone: "off" }];
      picture.badges?.push({ square: undone, tone: "off", text: "✕", name: "just taken back" });
    }
    const choosing = rule === "warnsdorff" && running && !isLarge(board);
    if (choosing) picture.badges?.push(...choices(context, state));
    const rival = rule === "plain" ? "warnsdorff" : "plain";
    const other = kept(rival);
    const [headline, summary] = outcomeOf(context, rule, state, total);
    return {
      answer,
      headline,
      summary,
      picture,
      caption: choosing
        ? "Each disc counts the onward moves from its square. The filled one is next"
        : "The path so far",
      prompt: steps === 0 && context.hasButtons ? "Press play to watch the search" : undefined,
      legend,
      progress: running && steps < wanted ? steps / wanted : undefined,
      keep: steps > 0 ? { [rule]: { question, state, end } } : {},
      timeline: {
        step: steps,
        last: end ? stepsOf(end) : MAX_STEPS,
        open: end === undefined,
        opensAtStart: true,
        unit: "Step",
        span: rule === "plain" ? 10 * total : total,
      },
      details: html`${savedGameNotice(context)}${all && context.hasButtons ? skips(context, options, state) : ""}<dl>
          <div><dt>Positions tried</dt><dd>${grouped(state.tried)}</dd></div>
          <div><dt>Steps taken back</dt><dd>${grouped(state.takenBack)}</dd></div>
        </dl>
        ${other && !context.locked ? rivalCounts(context, rival, other) : ""}
        ${running && solution?.status === "impossible" ? html`<p>This search will find nothing. ${context.prose(solution.reason)}</p>` : ""}
        ${orderPicker(context)}`,
    };
  };
