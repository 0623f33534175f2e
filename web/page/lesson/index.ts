// The screen "Lesson": its start, or one chapter. A chapter gets its boards when it is first shown.
import { html, render } from "lit-html";
import { internals } from "../../element/knight-board.ts";
import { openDialog } from "../dialog.ts";
import { linkTo, type Place } from "../link.ts";
import { addressNotes, offer } from "../offer.ts";
import { parsed } from "../parts.ts";
import { runShownBoards, type Screen } from "../screens.ts";
import { pageAt } from "../snippets.ts";
import { CHAPTERS, type Chapter } from "./chapters.ts";
import { startColours } from "./colours.ts";
import { startExercises } from "./exercises.ts";
import { startOffsets } from "./offsets.ts";
import { offerPresets, part, unfold } from "./section.ts";
import { startTable } from "./table.ts";
import { startTours } from "./tours.ts";
import { startTree } from "./tree.ts";

/** What fills in the numbers beside a chapter's boards. */
const STARTERS: Partial<Record<Chapter, (section: HTMLElement) => void>> = {
  offsets: startOffsets,
  tree: startTree,
  table: startTable,
  colours: startColours,
  tours: startTours,
};

/** How often Print looks whether the boards are ready. */
const POLL_MS = 50;

function build(chapter: Chapter, section: HTMLElement): void {
  unfold(section.querySelectorAll<HTMLTemplateElement>(".slot template"));
  for (const quiz of section.querySelectorAll<HTMLElement>("details.try:not(.write)")) {
    quiz.ontoggle = () => unfold(quiz.querySelectorAll("template"));
  }
  offerPresets(section);
  startExercises(section);
  STARTERS[chapter]?.(section);
}

export class Lesson implements Screen {
  readonly #article: HTMLElement;
  readonly #built = new Set<Chapter>();
  #place: Place = { screen: "lesson" };
  /** Whether every chapter is shown, for Print. */
  #isWhole = false;

  static async start(article: HTMLElement): Promise<Lesson> {
    await parsed();
    const text = document.getElementById("lesson-text") as HTMLTemplateElement;
    article.append(text.content.cloneNode(true));
    return new Lesson(article);
  }

  constructor(article: HTMLElement) {
    this.#article = article;
    addEventListener("afterprint", () => this.#isWhole && this.show(this.#place));
  }

  show(place: Place): HTMLElement {
    const { chapter } = place;
    this.#place = place;
    this.#display(chapter ? [chapter] : []);
    if (chapter) this.#showLinks(chapter);
    return part(chapter ? this.#section(chapter) : this.#article, "h2");
  }

  share(): void {
    const { href, relative } = pageAt(location.href);
    const link = href + linkTo(this.#place);
    openDialog(
      this.#place.chapter ? "Share this chapter" : "Share the lesson",
      () => html`${addressNotes({ link, relative }, false)}${offer("share-link", "Link", link, 2)}`,
    );
  }

  /** Prints the whole lesson, once every chapter has its pictures and its numbers. */
  async print(): Promise<void> {
    const article = this.#article;
    const isLacking = (): boolean =>
      !!article.querySelector("[data-live]:empty") ||
      [...article.querySelectorAll("knight-board")].some(
        (board) => internals.get(board)?.controller.presenter.working,
      );
    this.#display(CHAPTERS);
    do {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      // The reader has gone elsewhere.
      if (!this.#isWhole || article.hidden) return;
    } while (isLacking());
    print();
  }

  #section(chapter: Chapter): HTMLElement {
    return part(this.#article, `[data-chapter=${chapter}]`);
  }

  /** Shows these chapters, and on paper their answers. None or all of them come with the start. */
  #display(shown: readonly Chapter[]): void {
    const article = this.#article;
    const isOne = shown.length === 1;
    this.#isWhole = shown.length === CHAPTERS.length;
    part(article, ".opening").hidden = isOne;
    part(article, ".whereabouts").hidden = part(article, ".neighbours").hidden = !isOne;
    part(article, ".answers").hidden = shown.length === 0;
    CHAPTERS.forEach((chapter, index) => {
      const answer = part(article, `.answers [value="${index + 1}"]`);
      this.#section(chapter).hidden = answer.hidden = !shown.includes(chapter);
    });
    for (const chapter of shown) {
      if (!this.#built.has(chapter)) build(chapter, this.#section(chapter));
      this.#built.add(chapter);
    }
    runShownBoards();
    // A hidden exercise misses a change of the page's colours. This makes it look again.
    for (const exercise of article.querySelectorAll("knight-exercise")) exercise.theme = "page";
  }

  /** The links above and below a chapter. */
  #showLinks(chapter: Chapter): void {
    const index = CHAPTERS.indexOf(chapter);
    const neighbour = (label: string, other: Chapter | undefined): unknown =>
      html`<a href=${linkTo({ screen: "lesson", chapter: other })}><small>${other ? label : "Lesson"}</small>
        ${other ? part(this.#section(other), "h2").textContent : "All chapters"}</a>`;
    render(
      html`<a href="#lesson">All chapters</a> · Chapter ${index + 1} of ${CHAPTERS.length}`,
      part(this.#article, ".whereabouts"),
    );
    render(
      [neighbour("Previous", CHAPTERS[index - 1]), neighbour("Next", CHAPTERS[index + 1])],
      part(this.#article, ".neighbours"),
    );
  }
}
