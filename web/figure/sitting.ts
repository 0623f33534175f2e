// A board with no element: settings in, and what it shows out, once nothing is lacking.
import { Presenter } from "../element/presenter.ts";
import type { Showing } from "../element/showing.ts";
import type { Settings } from "../engine/option-table.ts";
import type { Enqueue } from "../runtime/queue.ts";

export type Sitting = (settings: Settings) => Promise<Showing>;

/** What one call has worked out serves the next, as it does in a playback. A refusal is thrown. */
export function sitting(enqueue: Enqueue, states: Presenter["states"] = {}): Sitting {
  let wake = (): void => {};
  const presenter = new Presenter({
    enqueue,
    change() {},
    resume: () => undefined,
    isAuthors: () => true,
    invalidate: () => wake(),
    repaint() {},
  });
  presenter.states = states;
  return async (settings) => {
    for (presenter.update(settings); presenter.working; presenter.update(settings)) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    if (presenter.showing.error) throw presenter.showing.error;
    return presenter.showing;
  };
}
