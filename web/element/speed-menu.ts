import type { TemplateResult } from "lit-html";
import { menu } from "../modes/menu.ts";
import type { Timeline } from "../modes/mode.ts";
import type { Player } from "./player.ts";

/** The choice of a player's speed. `write` gives a speed's digits. */
export const speedMenu = (
  player: Player,
  timeline: Timeline,
  write: (speed: number) => string,
): TemplateResult =>
  menu({
    name: "speed",
    label: "Speed, in steps a second",
    choices: Object.fromEntries(player.speeds(timeline).map((each) => [each, `${write(each)}/s`])),
    chosen: `${player.speed(timeline)}`,
    choose(speed) {
      player.chosenSpeed = Number(speed);
    },
  });
