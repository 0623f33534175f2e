// Shows one of the page's screens at a time. A screen is built when it is first shown. After that it
// is only hidden, so it keeps whatever the reader has done in it.
import { internals } from "../element/knight-board.ts";
import { closeDialog } from "./dialog.ts";
import { linkTo, type Place } from "./link.ts";

export interface Screen {
  /** Shows a place, and returns its heading, which gives the document its title. */
  show(place: Place): HTMLElement;
  /** What the header's buttons do. */
  share(): void;
  print(): void;
}

type Name = Place["screen"];
/** For each screen, the function that builds it in its container. */
type Builders = Record<Name, (container: HTMLElement) => Promise<Screen>>;

const containerOf = (name: Name) => document.querySelector(`[data-screen=${name}]`) as HTMLElement;

/** Stops the playback and the computing of every board in a hidden part, and runs the others. */
export function runShownBoards(): void {
  for (const board of document.querySelectorAll("knight-board")) {
    const controller = internals.get(board)?.controller;
    if (board.closest("[hidden]")) controller?.stop();
    else controller?.start();
  }
}

export class Screens {
  readonly #builders: Builders;
  readonly #boardLink: () => string;
  readonly #built = new Map<Name, Promise<Screen>>();
  /** Where each screen was when it was last shown. */
  readonly #lastPlaces = new Map<Name, Place>();
  #place?: Place;

  /** `boardLink` gives the link to the board as it stands. */
  constructor(builders: Builders, boardLink: () => string) {
    this.#builders = builders;
    this.#boardLink = boardLink;
  }

  /** The screen that is shown, once it has been built. */
  get shown(): Promise<Screen> {
    const name = this.#place?.screen ?? "explore";
    const screen = this.#built.get(name) ?? this.#builders[name](containerOf(name));
    this.#built.set(name, screen);
    return screen;
  }

  /** A new visit starts at the top. On a return, the browser restores the scroll by itself. */
  async show(place: Place, isNew: boolean): Promise<void> {
    const last = this.#place;
    const isAnotherPage = last && (last.screen !== place.screen || last.chapter !== place.chapter);
    this.#place = place;
    this.#lastPlaces.set(place.screen, place);
    for (const name of Object.keys(this.#builders) as Name[]) {
      const isShown = name === place.screen;
      containerOf(name).hidden = !isShown;
      const link = document.getElementById(`to-${name}`) as HTMLAnchorElement;
      link.href = isShown ? linkTo({ screen: name }) : this.#linkBackTo(name);
      if (isShown) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
    runShownBoards();
    closeDialog();

    const screen = await this.shown;
    if (this.#place !== place) return;
    const heading = screen.show(place);
    document.title = `${heading.textContent} · Knightwalk`;
    if (!isAnotherPage) return;
    heading.focus({ preventScroll: true });
    if (isNew) scrollTo(0, 0);
  }

  /** The link to a hidden screen leads to where the reader left it. */
  #linkBackTo(screen: Name): string {
    if (screen === "explore") return this.#boardLink();
    return linkTo(this.#lastPlaces.get(screen) ?? { screen });
  }
}

/**
 * Gives `follow` the fragment of each link within the page that is clicked. A click with a modifier
 * key is left to the browser, which opens a tab or a window.
 */
export function interceptLinks(follow: (fragment: string) => void): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    follow(link.hash);
  });
}
