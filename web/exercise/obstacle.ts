// What kept the page from testing a program. It is no verdict, and leads on to the other routes.
import { html, nothing, type TemplateResult } from "lit-html";
import { KnightError } from "../common/error.ts";
import { count } from "../parse/numbers.ts";
import { CannotRun, type Problem } from "../tester/index.ts";
import { FILENAMES, type PageLanguage } from "./languages.ts";
import { SideFileMissing } from "./load-side-file.ts";
import { SIDE_FILES } from "./side-file.ts";
import { commandFor, headline, printed } from "./verdict.ts";

export interface Obstacle {
  headline: string;
  explanation: string;
  /** A traceback, or nothing. */
  message: string;
}

export function obstacleOf(error: unknown): Obstacle {
  if (error instanceof SideFileMissing) {
    const { name, title } = SIDE_FILES[error.file];
    const advice =
      error.address.startsWith("file:") && window.parent !== window
        ? "A sandboxed iframe may not load files from disk, even if they are there, so open the page from a web server."
        : "Check your connection, or put the file there: the footer of Knightwalk's page offers it as a download, and a build writes it to dist/.";
    return {
      headline: `${title.charAt(0).toUpperCase()}${title.slice(1)} could not be loaded, so your program has not been run.`,
      explanation: `It is the file ${name}, which was looked for at ${error.address}. ${advice}`,
      message: "",
    };
  }
  if (error instanceof KnightError) {
    return {
      headline: "Your program has not been run.",
      explanation: `This is because ${error.message}.`,
      message: "",
    };
  }
  if (error instanceof CannotRun) {
    const [what = "", more, ...traceback] = error.message.split("\n");
    const sofar =
      error.cases > 0 ? `It was right on ${count(error.cases, "case")} until then.` : "";
    return {
      headline: what,
      explanation: `This is no verdict on your program. ${more} ${sofar}`,
      message: traceback.join("\n"),
    };
  }
  return {
    headline: "Knightwalk could not finish the test.",
    explanation: "This is no verdict on your program.",
    message: `${error}`,
  };
}

interface NextRoutes {
  problem: Problem;
  language: PageLanguage;
  toLine: unknown;
  elsewhere(): void;
}

export const obstacleView = (
  { headline: words, explanation, message }: Obstacle,
  { problem, language, toLine, elsewhere }: NextRoutes,
): TemplateResult => html`${headline("untested", words)}
  <p>${explanation}</p>
  ${message ? printed("The error", message) : nothing}${toLine}
  <div class="buttons"><button id="elsewhere" @click=${elsewhere}>Run it elsewhere, and paste its output</button></div>
  <p>Or test it on the command line:</p>
  ${commandFor(problem, FILENAMES[language])}`;
