import "../script.ts";
import type { KnightBoardElement } from "../element/api.ts";
import { type Internals, internals } from "../element/knight-board.ts";
import type { Settings } from "../engine/option-table.ts";
import type { JudgeName } from "../judges/catalogue.ts";
import { followAddress } from "./address.ts";
import { downloadPage, downloadPython } from "./downloads.ts";
import { offerFigures } from "./figures.ts";
import { startLesson } from "./lesson/index.ts";
import { readLink } from "./link.ts";
import { followPrinting, openPrint, printLesson } from "./paper/index.ts";
import { openShare } from "./share.ts";
import { PYTHON_MEGABYTES } from "./tester/load-python.ts";
import { lastProblem, remember } from "./tester/storage.ts";

// All of the file up to the end of this script, before anything changes it. A page opened from
// disk could not fetch itself.
const pristine = document.documentElement.outerHTML;

const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const board = byId<KnightBoardElement>("playground");
const parts = internals.get(board) as Internals;
const judges = byId<HTMLDetailsElement>("judges");

function goTo(place: HTMLElement, focus: HTMLElement | null | undefined = place): void {
  place.scrollIntoView();
  focus?.focus({ preventScroll: true });
}

function openOnBoard(settings: Settings): void {
  address.open(settings);
  goTo(document.body, board.shadowRoot?.querySelector<HTMLElement>("[role=grid]"));
}

let tester: Promise<(problem: JudgeName) => void> | undefined;
let testerInLink = false;

async function showTester(problem: JudgeName | undefined, arriving: boolean): Promise<void> {
  testerInLink = !!problem;
  judges.open = testerInLink;
  if (!problem) return;
  remember("problem", problem);
  // The import keeps the tester's modules from being evaluated until now.
  tester ??= import("./tester/index.ts").then(({ startTester }) =>
    startTester(byId("tester"), byId("judge-panel"), { choose: address.test, openOnBoard }),
  );
  (await tester)(problem);
  if (arriving) goTo(judges, null);
}

function goToTester(problem: JudgeName): void {
  address.test(problem);
  goTo(judges, judges.querySelector("summary"));
}

const address = followAddress(board, byId("notice"), showTester);

if (readLink(location.hash).embed) {
  document.body.classList.add("embed");
  for (const part of document.querySelectorAll("header, footer, #unlock, #judges, #lesson"))
    part.remove();
  offerFigures(parts, board);
} else {
  // Buttons stand in for in-page links, whose fragments would replace the board's state.
  byId("to-lesson").onclick = () => {
    address.mark();
    goTo(byId("lesson"));
  };
  byId("to-judges").onclick = () => goToTester(lastProblem());
  byId("symptoms-to-tester").onclick = () => goToTester("leetcode-688");
  judges.ontoggle = () => {
    if (judges.open !== testerInLink) address.test(judges.open ? lastProblem() : undefined);
  };
  byId("open-share").onclick = () => openShare(parts);
  byId("open-print").onclick = () => openPrint(parts);
  byId("print-lesson").onclick = printLesson;
  followPrinting();
  byId("unlock").onclick = () => parts.controller.change({ locked: undefined, quiz: undefined });
  parts.renders.addEventListener("render", () => {
    byId("unlock").hidden = !parts.controller.presenter.resolved.locked;
  });
  byId("download").onclick = () => downloadPage(pristine);
  byId("download-python").append(` (${PYTHON_MEGABYTES} MB)`);
  byId("download-python").onclick = () => downloadPython(byId("download-status"));
  startLesson(byId("lesson"), address.mark);
}
