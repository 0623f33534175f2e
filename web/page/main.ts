import "../script.ts";
import type { KnightBoardElement } from "../element/api.ts";
import { type Internals, internals } from "../element/knight-board.ts";
import type { Settings } from "../engine/option-table.ts";
import { followAddress } from "./address.ts";
import { downloadPage, offerSideFiles } from "./downloads.ts";
import { exploreScreen } from "./explore.ts";
import { printLink, readLink } from "./link.ts";
import { copyPage } from "./page-copy.ts";
import { parsed } from "./parts.ts";
import { interceptLinks, Screens } from "./screens.ts";

const finishCopy = copyPage();

const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const board = byId<KnightBoardElement>("playground");
const parts = internals.get(board) as Internals;

async function startApp(): Promise<void> {
  const choose = (problem: string): void => address.go({ screen: "test", problem });
  const openOnBoard = (settings: Settings, remark: string): void => {
    address.open(settings);
    byId("notice").textContent ||= remark;
  };
  // The imports keep a screen's modules from being evaluated until it is shown.
  const screens = new Screens(
    {
      explore: async (container) => exploreScreen(container, parts),
      test: async (container) =>
        (await import("./tester/index.ts")).Tester.start(container, { choose, openOnBoard }),
      lesson: async (container) => (await import("./lesson/index.ts")).Lesson.start(container),
    },
    () => printLink(parts.controller.attributes.read()),
  );
  const address = followAddress(board, byId("notice"), (place, isNew) => {
    void screens.show(place, isNew);
  });
  interceptLinks((fragment) => address.go(readLink(fragment).place));
  byId("open-share").onclick = async () => (await screens.shown).share();
  byId("open-print").onclick = async () => (await screens.shown).print();

  await parsed();
  const original = finishCopy();
  byId("download").onclick = () => downloadPage(original);
  offerSideFiles(byId("download-status"));
}

async function startBoardAlone(): Promise<void> {
  document.body.classList.add("fitted-frame");
  parts.fitted = true;
  followAddress(board, byId("notice"));
  await parsed();
  const others = "header, footer, #explore > :not(knight-board), #tester, #lesson, #lesson-text";
  for (const part of document.querySelectorAll(others)) part.remove();
  (await import("./figures.ts")).offerFigures(parts, board);
}

async function startExerciseAlone(): Promise<void> {
  board.remove();
  addEventListener("hashchange", () => location.reload());
  await (await import("./tester/alone.ts")).showAlone(link);
  for (const part of document.querySelectorAll("header, footer")) part.remove();
}

const link = readLink(location.hash);
document.body.classList.toggle("embed", link.embed);
if (!link.embed) void startApp();
else if (link.place.screen === "test") void startExerciseAlone();
else void startBoardAlone();
