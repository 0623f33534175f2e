// The one queue of a page.
import { compile, unpack } from "./compile.ts";
import { startEngine } from "./engine.ts";
import { Queue } from "./queue.ts";
import { withShortcut } from "./shortcut.ts";
import { mainThread, workerThread } from "./thread.ts";

export const { enqueue, keepWorker } = new Queue({
  worker: workerThread,
  main: mainThread,
  compile,
});

/** For the boards, whose small questions should not wait for a worker. */
export const enqueueForBoard = withShortcut(enqueue, async (onProgress) => {
  // Waiting for `compile` would let a frame go by, in which the bare board is laid out and drawn.
  const module = new WebAssembly.Module(await unpack());
  return (await startEngine(module, onProgress)).engine;
});
