// Runs a learner's program once under a judge's limits, and says how it ended.
import { join } from "node:path";
import { KnightError, quote } from "../../common/error.ts";
import type { Job, Outcome } from "../program.ts";
import { type Ending, type Launch, runProcess, type Workspace } from "./process.ts";
import { remove, writtenTo } from "./scratch.ts";

/** This is as deep as judges allow, and the most that macOS does. */
export const STACK_KILOBYTES = 65_520;
/** This is several times what a plain Python solution holds, and keeps a test under 1 GB in all. */
const MAX_MEGABYTES = 768;
/** A harness that finds a syntax error exits with this status: sysexits.h's EX_DATAERR. */
const NOT_COMPILED_STATUS = 65;
/** Of a crashed program's standard error, the last lines say why. */
const MAX_ERROR_LINES = 20;

const FAULTS: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: "a bad index or pointer, or a recursion without end",
  SIGBUS: "a bad index or pointer",
  SIGFPE: "an integer divided by zero",
  SIGABRT: "a failed assertion, an uncaught exception or a damaged heap",
};

function whyCrashed({ stderr, status, signal }: Ending): string {
  const lines = stderr.trimEnd().split("\n").slice(-MAX_ERROR_LINES);
  if (signal) lines.push(`Ended by ${signal}${FAULTS[signal] ? `: ${FAULTS[signal]}` : ""}.`);
  return lines.filter(Boolean).join("\n") || `It exited with status ${status}.`;
}

/** An outcome, with what the program wrote to standard error. */
export type FullOutcome = Outcome & { stderr: string; seconds: number };

export async function outcomeOf(workspace: Workspace, launch: Launch): Promise<FullOutcome> {
  // HackerRank's programs write their answer to OUTPUT_PATH, and may print anything besides.
  const answer = join(workspace.folder, "answer");
  remove(answer);
  const env = { ...launch.env, OUTPUT_PATH: answer };
  const ending = await runProcess(workspace, { ...launch, env }).catch((error) => {
    if (!error?.syscall?.startsWith("spawn")) throw error;
    const cause = error.code === "ENOENT" ? "there is no such program" : error.code;
    throw new KnightError("invalid", "command", `cannot run ${quote(launch.command[0])}: ${cause}`);
  });
  const { end, stdout, stderr, status, seconds } = ending;
  const known = { output: stdout, stderr, seconds };
  if (launch.announces && status === NOT_COMPILED_STATUS && stdout === "") {
    return { ...known, end: "not-compiled", message: stderr };
  }
  if (end === "out-of-memory") {
    const message = `It took more than ${launch.megabytes} MB of memory, and was stopped.`;
    return { ...known, end: "crashed", outOfMemory: true, message };
  }
  if (end === "crashed") return { ...known, end, message: whyCrashed(ending) };
  const written = end === "finished" && writtenTo(answer);
  return { ...known, end, output: written || stdout };
}

/** Runs a command whose first output is a line break, which starts the clock. */
export function runProgram(
  workspace: Workspace,
  command: string[],
  { input, seconds }: Pick<Job, "input" | "seconds">,
  env?: Launch["env"],
): Promise<FullOutcome> {
  const limits = `{ ulimit -c 0; ulimit -s ${STACK_KILOBYTES}; } 2>/dev/null; exec "$@"`;
  return outcomeOf(workspace, {
    command: ["/bin/sh", "-c", limits, "sh", ...command],
    input,
    seconds,
    env,
    megabytes: MAX_MEGABYTES,
    announces: true,
  });
}
