// The screen "Explore". Its board is in the page from the start, and builds itself when it first runs.
import type { Internals } from "../element/knight-board.ts";
import { parsed } from "./parts.ts";
import type { Screen } from "./screens.ts";

export function exploreScreen(container: HTMLElement, board: Internals): Screen {
  const unlock = container.querySelector("#unlock") as HTMLElement;
  unlock.onclick = () => board.controller.change({ locked: undefined, quiz: undefined });
  const offerUnlock = (): void => {
    unlock.hidden = !board.controller.presenter.resolved.locked;
  };
  board.renders.addEventListener("render", offerUnlock);
  offerUnlock();
  // The imports keep these modules from being evaluated before the first answer.
  return {
    show: () => container.querySelector("h2") as HTMLElement,
    share: () => parsed().then(async () => (await import("./share.ts")).shareBoard(board)),
    print: () => parsed().then(async () => (await import("./paper/index.ts")).openPrint(board)),
  };
}
