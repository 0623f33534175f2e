// The toolchain of C and C++.
//
// A program has up to two builds. The checked one has the sanitizers, and says which line misuses
// memory. LeetCode runs such a build, so there it gives the verdict. For any other judge the verdict
// comes from a plain build, and the checked one only explains a failure or warns of a hidden error.
import screen from "../../fix/screens/screen.c" with { type: "text" };
import type { Workspace } from "../../node/process.ts";
import { type FullOutcome, runProgram } from "../../node/run.ts";
import { type FileSubmission, refused, type Toolchain, writeFiles } from "../../node/toolchain.ts";
import {
  briefly,
  type Explanation,
  type Job,
  type Outcome,
  type Runner,
  type Warning,
} from "../../program.ts";
import { callWords, envFor } from "../calls.ts";
import { Compiler, type NativeLanguage } from "./compile.ts";
import {
  type Finding,
  findingsIn,
  lineOf,
  messageOf,
  missingReturnIn,
  sentenceOf,
} from "./findings.ts";
import { neighboursOf } from "./neighbours.ts";

const PLAIN = ["-O2"];
const SANITIZERS = [
  ...["-O1", "-g1", "-fno-omit-frame-pointer", "-fsanitize=address,undefined"],
  // Older sanitizers fail at random where Linux loads a program at a random address.
  ...(process.platform === "linux" ? ["-no-pie"] : []),
];
/** These make libstdc++ and libc++ check the indexes of their containers. */
const ASSERTIONS = [
  "-D_GLIBCXX_ASSERTIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/** A screen is not optimised, and the checks that would only warn end its runs. */
const SCREEN = ["-O0", "-g0", "-w", "-Wno-narrowing", "-fno-sanitize-recover=all"];

const NO_SANITIZER: Warning = {
  text: "AddressSanitizer is missing or cannot start here, so only the library's assertions checked the program. They miss errors in plain arrays and pointers.",
};

/** The review of an accepted program starts no new run after this time. */
const REVIEW_SECONDS = 2;

/** No judge counts a leak. Looking up the lines of a stack is slow, so it is done only on request. */
const sanitizerOptions = (withLines: boolean): Record<string, string> => ({
  ASAN_OPTIONS: `detect_leaks=0:quarantine_size_mb=32:detect_stack_use_after_return=0:allow_addr2line=1:handle_abort=${+withLines}:handle_sigill=${+withLines}:symbolize=${+withLines}`,
  UBSAN_OPTIONS: `print_stacktrace=${+withLines}:symbolize=${+withLines}`,
});

/** A compiler may lack the sanitizers' libraries, and they cannot start under `ulimit -v`. */
async function hasSanitizers(compiler: Compiler, workspace: Workspace): Promise<boolean> {
  if (!(await compiler.buildsEmpty(SANITIZERS))) return false;
  const job = { input: "", seconds: 60 };
  return (
    (await runProgram(workspace, ["./empty"], job, sanitizerOptions(false))).end === "finished"
  );
}

/** Runs one of the program's builds. */
function runFile(
  { shape }: FileSubmission,
  workspace: Workspace,
  build: string,
  job: Job,
  withLines: boolean,
): Promise<FullOutcome> {
  const [words, input, env] =
    shape === "function" ? [callWords(job.calls), "", envFor(job)] : [[], job.input, job.env];
  return runProgram(
    workspace,
    [`./${build}`, ...words],
    { ...job, input },
    { ...env, ...sanitizerOptions(withLines) },
  );
}

async function screenRunner(
  submission: FileSubmission,
  compiler: Compiler,
  workspace: Workspace,
  extension: string,
): Promise<Runner> {
  writeFiles(workspace, { [`forking${extension}`]: screen });
  const isChecked = submission.screen === "checked" && (await hasSanitizers(compiler, workspace));
  const flags = [
    ...(isChecked ? SANITIZERS : []),
    ...ASSERTIONS,
    ...SCREEN,
    `../forking${extension}`,
  ];
  const { built, messages } = await compiler.build("screen", flags);
  return built
    ? { run: (job) => runFile(submission, workspace, "screen", job, false) }
    : refused(messages);
}

/** What is known once a program has compiled. Its builds are the files "plain" and "checked". */
interface Built {
  submission: FileSubmission;
  workspace: Workspace;
  /** The names of the learner's files. */
  names: string[];
  compilerWarnings: string;
  canSanitize: boolean;
  /** Whether the verdict comes from the checked build. */
  judgeChecks: boolean;
  /** Makes the checked build if it is not there yet, and says whether that worked. */
  buildChecked(): Promise<boolean>;
}

function runnerFor(built: Built): Runner {
  const { submission, workspace, names, compilerWarnings, canSanitize, judgeChecks } = built;
  const { filename } = submission;
  const warnings = canSanitize ? [] : [NO_SANITIZER];
  /** The jobs that a checked run may yet find fault with. */
  const unreviewed: Job[] = [];

  const runBuild = (build: string, job: Job, withLines: boolean): Promise<FullOutcome> =>
    runFile(submission, workspace, build, job, withLines);

  /** The error that a checked run of the job finds. One that ends the run comes before any other. */
  async function check(job: Job): Promise<Finding | undefined> {
    if (!(await built.buildChecked())) return undefined;
    const { end, stderr } = await runBuild("checked", job, true);
    return findingsIn(stderr, names).at(end === "crashed" ? -1 : 0);
  }

  async function run(job: Job): Promise<Outcome> {
    const outcome = await runBuild(judgeChecks ? "checked" : "plain", job, false);
    const finding = judgeChecks && findingsIn(outcome.stderr, names).at(-1);
    if (outcome.end === "finished" && (finding || !judgeChecks)) unreviewed.push(job);
    // The sanitizers' words are not the program's own.
    if (outcome.end !== "crashed" || outcome.outOfMemory)
      return finding ? { ...outcome, stderr: "" } : outcome;
    return {
      ...outcome,
      message: finding ? messageOf(finding) : compilerWarnings + outcome.message,
    };
  }

  async function findCause(job: Job, outcome: Outcome): Promise<Finding | undefined> {
    // A checked run that is judged has already gone as far as it can.
    if (outcome.outOfMemory || (outcome.end === "too-slow" && judgeChecks)) return undefined;
    const checksReturns = canSanitize && submission.language === "cpp";
    const finding = await check(briefly(job, outcome));
    return finding ?? (checksReturns ? undefined : missingReturnIn(compilerWarnings, names));
  }

  async function explain(job: Job, outcome: Outcome): Promise<Explanation> {
    const finding = await findCause(job, outcome);
    if (!finding) return { warnings };
    // A plain build may have crashed for another reason, unless the error accounts for anything.
    const isCause = finding.damages || (judgeChecks && outcome.end === "crashed");
    const ending = isCause ? undefined : outcome.message?.split("\n").at(-1);
    return {
      sentence: sentenceOf(finding, filename),
      weight: isCause ? "cause" : "remark",
      message: [messageOf(finding), ending].filter(Boolean).join("\n"),
      line: lineOf(finding, filename),
      warnings,
    };
  }

  async function review(): Promise<Warning[]> {
    await built.buildChecked();
    const deadline = performance.now() + 1000 * REVIEW_SECONDS;
    for (const job of unreviewed) {
      const finding = await check({ ...job, seconds: Math.min(job.seconds, 2 * REVIEW_SECONDS) });
      // The sanitizers' frames are larger than a plain build's, so their overflow proves nothing.
      if (finding && !finding.said.includes("stack-overflow")) {
        const text = `${sentenceOf(finding, filename)} Its answers were right here, but may not be with another compiler.`;
        return [{ text, line: lineOf(finding, filename) }, ...warnings];
      }
      if (performance.now() > deadline) break;
    }
    return warnings;
  }

  return { run, explain, review };
}

export const nativeToolchain =
  (language: NativeLanguage): Toolchain =>
  async (submission, workspace) => {
    const { linked, names } = neighboursOf(submission, language.extensions);
    const compiler = new Compiler(submission, language, workspace, linked);
    if (submission.attempt !== undefined) compiler.keepTo(submission.attempt);
    if (submission.screen)
      return screenRunner(submission, compiler, workspace, language.extensions[0] as string);
    const canSanitize = await hasSanitizers(compiler, workspace);
    const judgeChecks = submission.problem.signature?.environment === "leetcode";
    // LeetCode has no assertions, so they join its build only in place of the sanitizers.
    const assertions = judgeChecks && canSanitize ? [] : ASSERTIONS;
    const checks = [...(canSanitize ? SANITIZERS : PLAIN), ...assertions];

    let checked = judgeChecks ? compiler.build("checked", checks) : undefined;
    // The class exercise finds a variable that is never set only in code that is not optimised.
    const plain = submission.problem.signature?.ownCaller ? ["-O0"] : PLAIN;
    const { built, messages, attempt } = await (checked ?? compiler.build("plain", plain));
    if (!built) return refused(messages);
    async function buildChecked(): Promise<boolean> {
      checked ??= compiler.build("checked", checks);
      return (await checked).built;
    }
    const known = { submission, workspace, names, canSanitize, judgeChecks };
    return { ...runnerFor({ ...known, compilerWarnings: messages, buildChecked }), attempt };
  };
