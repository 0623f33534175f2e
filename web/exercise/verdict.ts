// A report as the page shows it. All that a program printed goes in as text.
import {
  mdiAlertCircle,
  mdiCheckCircle,
  mdiCloseCircle,
  mdiInformation,
  mdiTimerSand,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit-html";
import { icon } from "../element/icon.ts";
import type { Settings } from "../engine/option-table.ts";
import { copyButton } from "../modes/copying.ts";
import { PROBLEMS, type Problem, type Report, summaryOf, type Verdict } from "../tester/index.ts";
import type { KnightVerdict } from "./api.ts";
import type { Boards } from "./boards.ts";
import type { CaseBoard } from "./case-board.ts";
import type { Surroundings } from "./route.ts";
import { unbroken } from "./statement.ts";

const ICONS: Record<Verdict | "untested", string> = {
  accepted: mdiCheckCircle,
  unproven: mdiInformation,
  wrong: mdiCloseCircle,
  crashed: mdiAlertCircle,
  "too-slow": mdiTimerSand,
  "not-compiled": mdiAlertCircle,
  untested: mdiInformation,
};

/** Of an input or an output. Copying gives the whole input. */
const MAX_SHOWN = 5000;

/** A report as the host hears it, which is as `--json` prints it. */
export const verdictOf = (report: Report): KnightVerdict => ({ ...summaryOf(report), fix: null });

export const headline = (verdict: keyof typeof ICONS, text: string): TemplateResult =>
  html`<p class="verdict" data-verdict=${verdict}>
    ${icon(ICONS[verdict])}<span>${unbroken(text)}</span>
  </p>`;

export const printed = (label: string, text: string): TemplateResult =>
  html`<pre tabindex="0" role="group" aria-label=${label}>${text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text}</pre>`;

/** What a program printed besides its answers, such as its debugging lines. `where` names the run. */
export const printsView = (text: string | null, where: string): unknown =>
  text
    ? html`<div class="prints"><span class="note small">What your program printed ${where}</span>${printed(`What it printed ${where}`, text)}</div>`
    : nothing;

/** The command that does the same test. A problem's file has no name that we know. */
export const commandFor = (problem: Problem, filename: string): TemplateResult =>
  printed(
    "The command",
    `knightwalk test ${PROBLEMS.includes(problem) ? problem.name : "problem.json"} ${filename}`,
  );

function caseInFull({ input, got, expected }: Report): TemplateResult {
  const texts = { Input: input, "Your output": got, "Right output": expected };
  const column = ([label, text]: [string, string | null]): TemplateResult =>
    html`<div><span class="note small">${label}</span>${printed(label, text ?? "")}</div>`;
  return html`<details>
    <summary>The case as the judge writes it</summary>
    <div class="in-full">${Object.entries(texts).map(column)}</div>
  </details>`;
}

export function reportView(boards: Boards, caseBoard: CaseBoard): Surroundings["showReport"] {
  return (problem, report, next) => {
    const { verdict, sentences, mistake, message, working, link, input } = report;
    const question = Object.fromEntries(new URLSearchParams(link?.slice(1))) as Settings;
    const open = (): void => caseBoard.open(report, problem, question);
    const sentence = (text: string): TemplateResult =>
      html`<p class=${text === mistake?.text ? "mistake" : nothing}>${text}</p>`;
    return html`${headline(verdict, report.headline)}
      ${sentences.map(sentence)}
      ${message ? printed("The error", message) : nothing}
      <div class="next">${next}</div>
      ${printsView(report.printed, "on this case")}
      ${boards.showing(problem, report, question)}
      ${working ? html`<p class="working">${unbroken(working)}</p>` : nothing}
      ${
        input === null
          ? nothing
          : html`<div class="buttons">
              ${link ? html`<button id="open-case" @click=${open}>Open this case on the board</button>` : nothing}
              ${copyButton("Copy its input", () => input)}
            </div>
            ${caseBoard.view(report)}${caseInFull(report)}`
      }`;
  };
}
