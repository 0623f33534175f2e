// Finds out whether a whole program uses files in place of standard input and output. C and C++ give
// no error if it does. Its text is no proof either, because such lines often sit under #ifndef or `if`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readsFile, writesFile } from "../languages/obstacles.ts";
import { briefly, type Job, type Outcome, type Runner } from "../program.ts";
import type { Workspace } from "./process.ts";
import { remove, writtenTo } from "./scratch.ts";
import { writeFiles } from "./toolchain.ts";

/** A string that names a text file in the present folder. */
const FILE_NAME = /["'](?:\.\/)?([\w-]+\.(?:txt|in|inp|out|ans|dat)|in|out)["']/gi;
/** Each name costs two runs. */
const MAX_NAMES = 4;

/**
 * `outcome` is how the program failed on `job`. The job is run again with its input in each of the
 * files, and a steady change in what the program writes shows that it read that file.
 */
async function obstacleAmong(
  names: string[],
  workspace: Workspace,
  runner: Runner,
  job: Job,
  outcome: Outcome,
): Promise<string | undefined> {
  const pathOf = (name: string): string => join(workspace.folder, name);
  // Only the program can have made these.
  const outputs = names.filter((name) => existsSync(pathOf(name)));
  const written = async (): Promise<string> => {
    const { end, output } = await runner.run(briefly(job, outcome));
    const files = outputs.map(pathOf);
    const texts = files.map(writtenTo);
    // A program that appends to its file would otherwise write something new each time.
    for (const path of files) remove(path);
    return end === "finished" ? [output, ...texts].join("").trim() : end;
  };

  for (const name of outputs) remove(pathOf(name));
  const before = await written();
  for (const name of names.filter((name) => !outputs.includes(name))) {
    writeFiles(workspace, { [name]: job.input });
    const first = await written();
    const isRead = first !== before && first === (await written());
    remove(pathOf(name));
    if (isRead) return readsFile(name, outputs[0]);
  }
  const isSilent = outcome.end === "finished" && outcome.output.trim() === "";
  return outputs[0] && isSilent && before !== "" ? writesFile(outputs[0]) : undefined;
}

/** The same runner, which looks for the use of a file before it gives any other explanation. */
export function noticingFiles(runner: Runner, source: string, workspace: Workspace): Runner {
  const named = Array.from(source.matchAll(FILE_NAME), ([, name]) => name as string);
  const names = [...new Set(named)].slice(0, MAX_NAMES);
  if (names.length === 0) return runner;
  return {
    ...runner,
    async explain(job, outcome) {
      const hasRun = outcome.end !== "not-compiled";
      const sentence = hasRun && (await obstacleAmong(names, workspace, runner, job, outcome));
      return sentence ? { sentence, weight: "obstacle" } : runner.explain?.(job, outcome);
    },
  };
}
