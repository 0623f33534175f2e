// The choice of what to show: a row of modes, a row of views, and a menu for a group of views.
import { html, nothing, type TemplateResult } from "lit-html";
import { MODES } from "../modes/index.ts";
import { menu } from "../modes/menu.ts";
import type { View } from "../modes/mode.ts";
import { switchedTo } from "./changes.ts";
import type { Controller } from "./controller.ts";

interface Switch {
  value: string;
  text: string;
  pressed: boolean;
}

function row(
  label: string,
  style: string,
  switches: Switch[],
  choose: (value: string) => void,
): TemplateResult {
  return html`<div class=${style} role="group" aria-label=${label}>${switches.map(
    ({ value, text, pressed }) =>
      html`<button value=${value} aria-pressed=${pressed} @click=${() => pressed || choose(value)}>${text}</button>`,
  )}</div>`;
}

function showView({ presenter, change }: Controller, view: string): void {
  const { mode, given } = presenter.resolved;
  const { opensWith, opensPlaying } = mode.views[view] as View;
  change({ ...opensWith?.(given), view }, { play: opensPlaying });
}

export function modeTabs({ presenter, change }: Controller): TemplateResult {
  const tabs = Object.entries(MODES).map(([value, mode]) => ({
    value,
    text: mode.label,
    pressed: mode === presenter.resolved.mode,
  }));
  return row("Mode", "tabs", tabs, (mode) => change(switchedTo(mode, presenter.resolved)));
}

/** A group has one button, which opens its first view. The view that the mode's tab opens leads. */
export function viewButtons(controller: Controller): TemplateResult {
  const { mode, view: shown } = controller.presenter.resolved;
  const textOf = ({ group, label }: View): string => group?.name ?? label;
  const buttons = Object.entries(mode.views)
    .sort(([a], [b]) => +(b === mode.opensOn) - +(a === mode.opensOn))
    .map(([value, view]) => ({
      value,
      text: textOf(view),
      pressed: textOf(view) === textOf(shown),
    }))
    .filter(({ text }, index, all) => index === all.findIndex((other) => other.text === text));
  return row("View", "views", buttons, (view) => showView(controller, view));
}

/** See `QuestionParts.groupMenu`. */
export function groupMenu(controller: Controller, lead: string): unknown {
  const { mode, view, settings, editable } = controller.presenter.resolved;
  if (!editable || !view.group) return nothing;
  const choices = Object.fromEntries(
    Object.entries(mode.views).flatMap(([name, { group }]) =>
      group && group.name === view.group?.name ? [[name, group.choice]] : [],
    ),
  );
  const choose = (name: string): void => showView(controller, name);
  return html`<label class="switch">${lead} ${menu({ name: "view", choices, chosen: settings.view, choose })}</label>`;
}
