// The page's way to run a compiled program in C or C++, and to explain its failures.
//
// Every run is of the build with the sanitizers, because a second build takes seconds more. As in
// ../native.ts, an error in memory is a crash on LeetCode. For other judges the program goes on, and
// the error explains a failure or becomes a warning. Only a run that is too deep for the browser is
// repeated with a plain build.
import {
  briefly,
  CannotRun,
  type Explanation,
  type Job,
  type Outcome,
  type Runner,
  type Warning,
} from "../../../program.ts";
import { callWords } from "../../calls.ts";
import type { Submission } from "../../language.ts";
import { readsFile, writesFile } from "../../obstacles.ts";
import { C_SYNTAX, codeOf } from "../../source.ts";
import {
  type Finding,
  findingOf,
  lineOf,
  messageOf,
  missingReturnIn,
  sentenceOf,
} from "../findings.ts";
import type { Build, Module } from "./build.ts";
import type { Fault, WasiJob, WasiResult } from "./job.ts";
import { formatWarningIn, LIMITS, type Limit, noVerdict } from "./limits.ts";
import { linesAt } from "./lines.ts";
import type { Tool } from "./tool.ts";

/** A run that the host cut short has no result. */
export type Executed = Outcome & { result?: WasiResult };

export interface Host {
  tool(signal?: AbortSignal): Tool;
  /** Runs the module within the job's time, and ends `finished` if that gave a result. */
  execute(module: Module, job: WasiJob, limits: Job): Promise<Executed>;
}

/** HackerRank's programs write their answer to the file that OUTPUT_PATH names. */
const ANSWER_FILE = "knightwalk-answer";

const STRICTER_THAN_JUDGE =
  "A judge's ordinary build may let that pass, but the page checks every index of a container.";

const STRAY_WRITE =
  "The page keeps spare room around each array, so its right answers here prove nothing. On a judge, such a write can change another variable.";

export function wasiRunner(host: Host, submission: Submission, built: Build): Runner {
  if ("end" in built) return { run: async () => ({ ...built, output: "" }) };
  const { module, warnings, plain } = built;
  const { shape, filename, language, problem } = submission;
  const code = codeOf(C_SYNTAX, submission.source);
  const judgeChecks = problem.signature?.environment === "leetcode";
  /** The errors of the runs that finished. */
  const hidden: Fault[] = [];
  /** The faults whose offsets are in the plain build. */
  const modules = new WeakMap<Fault, Module>();
  let signal: AbortSignal | undefined;

  async function execute(job: Job, changes?: Partial<WasiJob>): Promise<Executed> {
    signal = job.signal;
    const [calls, input] = shape === "function" ? [callWords(job.calls), ""] : [null, job.input];
    const env = { ...job.env, OUTPUT_PATH: ANSWER_FILE };
    const wasiJob = { calls, input, env, files: {}, judgeChecks, halts: false, ...changes };
    const checked = await host.execute(module, wasiJob, job);
    const leaner = checked.result?.end === "deep" && (await plain?.(host.tool(signal)));
    if (!leaner) return checked;
    const executed = await host.execute(leaner, wasiJob, job);
    for (const fault of executed.result?.faults ?? []) modules.set(fault, leaner);
    return executed;
  }

  function outcomeOf({ result, ...outcome }: Executed): Outcome {
    if (!result) return outcome;
    const { end, status, printed, stderr, faults, written } = result;
    const known = { ...outcome, printed, stderr };
    const last = status === 0 ? faults.at(-1) : undefined;
    if (end === "finished") return { ...known, output: written[ANSWER_FILE] || outcome.output };
    if (end === "out-of-memory") {
      const message = "It took more than 768 MB of memory, and was stopped.";
      return { ...known, end: "crashed", outOfMemory: true, message };
    }
    if (end === "crashed" && !(last?.isException && /\bcatch\b/.test(code))) {
      return { ...known, end, message: last?.said ?? `It exited with status ${status}.` };
    }
    const limit = LIMITS[end === "crashed" ? "exception" : end];
    return { ...known, end: "cannot-run", message: noVerdict(limit) };
  }

  async function run(job: Job): Promise<Outcome> {
    const executed = await execute(job);
    const { end, faults = [] } = executed.result ?? {};
    const isKnown = (fault: Fault): boolean =>
      hidden.some(({ said, details }) => said === fault.said && details === fault.details);
    if (end === "finished") hidden.push(...faults.filter((fault) => !isKnown(fault)));
    return outcomeOf(executed);
  }

  async function findingFor(fault: Fault): Promise<Finding> {
    const { said, details, offsets } = fault;
    const lines = await linesAt(host.tool(signal), modules.get(fault) ?? module, offsets);
    return findingOf(said, `${details}\n${lines}`, [filename]);
  }

  /** The job is run again with its input in the file that it looked for, to see if that is used. */
  async function fileObstacle(job: Job, executed: Executed): Promise<string | undefined> {
    const { missing: [name] = [], written = {} } = executed.result ?? {};
    const output = Object.keys(written).find((file) => file !== ANSWER_FILE);
    const all = ({ output, result }: Executed): string =>
      [result?.end, output, ...Object.values(result?.written ?? {})].join("").trim();
    if (name && all(await execute(job, { files: { [name]: job.input } })) !== all(executed))
      return readsFile(name, output);
    return output && written[output] && executed.output.trim() === ""
      ? writesFile(output)
      : undefined;
  }

  /** A reason for which the program may fail in the page alone. */
  function doubtOn({ end }: Outcome, wrapped?: string): [Limit, string?] | undefined {
    if (end === "too-slow") return /\blong\s+double\b/.test(code) ? [LIMITS.longDouble] : undefined;
    if (wrapped) return [LIMITS.narrowSize, `    at ${wrapped}`];
    const format = shape === "whole" && end === "finished" && formatWarningIn(warnings);
    return format ? [LIMITS.format, format] : undefined;
  }

  async function explain(failed: Job, outcome: Outcome): Promise<Explanation | undefined> {
    if (outcome.outOfMemory) return undefined;
    const stalled = outcome.end === "too-slow" || outcome.end === "flooded";
    const job = briefly(failed, outcome);
    const executed = await execute(job, { halts: stalled });
    const obstacle = shape === "whole" && (await fileObstacle(job, executed));
    if (obstacle) return { sentence: obstacle, weight: "obstacle" };

    const { faults = [], wrapped, status } = executed.result ?? {};
    const endedByFault = outcome.end === "crashed" && status === 0;
    const fault = faults.find(isWrite) ?? faults.at(endedByFault ? -1 : 0);
    // A stray index has a line to show, and is an error with any width of size_t.
    const doubt = fault && endedByFault ? undefined : doubtOn(outcome, wrapped);
    if (doubt) throw new CannotRun(noVerdict(...doubt), 0);
    const noReturn = language === "c" ? missingReturnIn(warnings, [filename]) : undefined;
    const finding = fault ? await findingFor(fault) : noReturn;
    if (!finding) return undefined;
    const isIndex =
      !judgeChecks && finding.said.includes("ssertion") && /\[\]|empty/.test(finding.said);
    return {
      sentence: [sentenceOf(finding, filename), ...(isIndex ? [STRICTER_THAN_JUDGE] : [])].join(
        " ",
      ),
      weight: finding.damages || endedByFault ? "cause" : "remark",
      message: messageOf(finding),
      line: lineOf(finding, filename),
    };
  }

  async function review(): Promise<Warning[]> {
    const fault = hidden.find(isWrite) ?? hidden[0];
    if (!fault) return [];
    const finding = await findingFor(fault);
    if (isWrite(fault)) {
      const limit = [sentenceOf(finding, filename), STRAY_WRITE] as const;
      throw new CannotRun(noVerdict(limit, messageOf(finding)), 0);
    }
    const text = `${sentenceOf(finding, filename)} Its answers were right here, but may not be with another compiler.`;
    return [{ text, line: lineOf(finding, filename) }];
  }

  return { run, explain, review };
}

const isWrite = ({ details }: Fault): boolean => details === "WRITE";
