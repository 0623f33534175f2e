// What a front end provides: a way to run the learner's program, and a way to ask the engine.

export type Argument = number | string | readonly number[] | readonly (readonly number[])[];

/** One run of the program, in a process or an interpreter state that no other run has touched. */
export interface Job {
  /** For a whole program: its standard input. */
  input: string;
  /** For a function: the arguments of each call, in order. */
  calls: readonly (readonly Argument[])[];
  /** The time allowed for the whole run. Compiling and starting the interpreter do not count. */
  seconds: number;
  /** Whether to keep what a function prints, which is otherwise dropped. */
  keepsPrints?: boolean;
  /** Variables for the environment of a program in C, C++ or Java. */
  env?: Record<string, string>;
  /** Aborting it ends the program, and rejects the run with the signal's reason. */
  signal?: AbortSignal;
}

/** A run that prints more than this has `flooded`. The longest right output is a quarter of it. */
export const MAX_OUTPUT_MEGABYTES = 16;

export interface Outcome {
  /**
   * `cannot-run` is no verdict on the program: it is for what this front end cannot do, such as a
   * recursion that is too deep for a browser.
   */
  end: "finished" | "crashed" | "too-slow" | "flooded" | "not-compiled" | "cannot-run";
  /**
   * What a whole program printed, or what a function returned, a line for each call. Give what
   * there is even if the run was cut short: it shows which case was at fault.
   */
  output: string;
  /** What a function printed, in a job that `keepsPrints`. */
  printed?: string;
  /** What the program wrote to standard error, where the front end keeps that. */
  stderr?: string;
  /** The compiler's message, the traceback, or why it cannot be run here. */
  message?: string;
  /** Whether a crashed run was stopped for the memory that it took. */
  outOfMemory?: boolean;
  /** How long the program ran, without its start, where the front end knows. */
  seconds?: number;
}

/** A run that only explains a failure is not waited for longer than this, if it stalled before. */
const BRIEF_SECONDS = 1;

/** The job with which to repeat a failed run. */
export const briefly = (job: Job, { end }: Outcome): Job =>
  end === "too-slow" ? { ...job, seconds: Math.min(job.seconds, BRIEF_SECONDS) } : job;

/** An error that changed no answer, or a check that could not be made. */
export interface Warning {
  text: string;
  /** The line of the learner's file that it is about. */
  line?: number;
}

/** What a closer look at a failed run shows. */
export interface Explanation {
  /** The line of the learner's file on which the error arose. */
  line?: number;
  sentence?: string;
  /**
   * An `obstacle` keeps the program from being tested at all, so its answers say nothing. A `cause` is
   * enough to account for the failure. A `remark` is an error that may or may not have caused it.
   */
  weight?: "obstacle" | "cause" | "remark";
  /** A better message than the outcome's. */
  message?: string;
  warnings?: Warning[];
}

export type Shape = "function" | "whole";

export interface Runner {
  /** Which of the ways to compile C or C++ worked. Another version of the program need try no other. */
  attempt?: number;
  run(job: Job): Promise<Outcome>;
  /** Looks more closely at the run that is reported. `outcome` is how that run ended. */
  explain?(job: Job, outcome: Outcome): Promise<Explanation | undefined>;
  /** Looks for hidden errors once every answer has been right. */
  review?(): Promise<Warning[]>;
}

export interface Program extends Runner {
  shape: Shape;
}

/** Calls one of the engine's functions by name. The page's `enqueue` is one. */
export type Ask = (name: string, args: unknown[]) => unknown;

/** A run ended in `cannot-run` before any fault was found. The message is the outcome's. */
export class CannotRun extends Error {
  override name = "CannotRun";
  /** How many cases were right until then. */
  readonly cases: number;

  constructor(message: string, cases: number) {
    super(message);
    this.cases = cases;
  }
}
