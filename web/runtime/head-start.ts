// A worker takes longer to start than a small board takes to answer and draw. So a page's first
// small questions are answered on its own thread, and the worker starts once they are on screen.
import type { BoardOptions } from "../engine/api.ts";
import { KnightError } from "../engine/error.ts";
import type { Engine } from "./engine.ts";
import type { Enqueue } from "./queue.ts";

/** Up to here, no question goes on for more than a frame or two without reporting its progress. */
const MAX_SQUARES = 1024;
/** How long after the first answer the worker is started. */
const WORKER_DELAY_MS = 100;

/** Starts the engine on this thread. It calls `onProgress` only in work that is not over at once. */
type Start = (onProgress: () => void) => Promise<Engine>;

function isSmall({ size }: BoardOptions): boolean {
  return Array.isArray(size) && size[0] * size[1] <= MAX_SQUARES;
}

/** The head start ends when the worker is ready, or as soon as a call proves not to be quick. */
export function withHeadStart(enqueue: Enqueue, start: Start): Enqueue {
  let engine: Promise<Engine> | undefined;
  let over = false;
  const end = (): void => {
    over = true;
    engine = undefined;
  };
  const begin = async (): Promise<Engine> => {
    const started = await start(() => {
      throw new Error("not quick");
    });
    setTimeout(() => enqueue("publicNames", []).then(end, end), WORKER_DELAY_MS);
    return started;
  };
  return async (name, args, options) => {
    if (over || !isSmall(args[0] as BoardOptions)) return enqueue(name, args, options);
    try {
      engine ??= begin();
      const call = (await engine)[name as keyof Engine] as (...args: unknown[]) => unknown;
      if (!over && !options?.signal?.aborted) return call(...args);
    } catch (error) {
      if (error instanceof KnightError) throw error;
      end();
    }
    return enqueue(name, args, options);
  };
}
