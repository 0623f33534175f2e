// The strip on top of the board: what a click on a square does, and the drawers' handles.
import { mdiBrush, mdiBullseye, mdiChessKnight, mdiContentPaste, mdiTuneVariant } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit-html";
import { PIECES } from "../parse/readers.ts";
import type { Controller } from "./controller.ts";
import { DRAWERS, type DrawerName } from "./drawer.ts";
import { drawersFor, toggleDrawer } from "./drawer-forms.ts";
import { icon } from "./icon.ts";
import type { Tool } from "./placing.ts";

const HANDLES = {
  paste: { word: "Paste", path: mdiContentPaste },
  options: { word: "Options", path: mdiTuneVariant },
};

function toolButton({ presenter, placing }: Controller, tool: Tool): TemplateResult {
  const { piece } = presenter.resolved;
  const mover = Object.hasOwn(PIECES, piece) ? piece : "piece";
  const [word, label, path] =
    tool === "holes"
      ? ["holes", "Paint holes", mdiBrush]
      : tool.noun
        ? [tool.noun, `Place the ${tool.noun}`, mdiBullseye]
        : [mover, `Place the ${mover}`, mdiChessKnight];
  const inHand = tool === placing.tool;
  // A second press puts the brush down.
  const press = (): void => placing.choose(inHand && tool === "holes" ? undefined : tool);
  return html`<button class="tool" aria-label=${label} title=${label} aria-pressed=${inHand} @click=${press}>${icon(path)}<span>${word}</span></button>`;
}

function handle(controller: Controller, name: DrawerName): TemplateResult {
  const isOpen = controller.drawer.open === name;
  const { word, path } = HANDLES[name];
  return html`<button class="tool" name=${name} aria-label=${word} title=${DRAWERS[name].title} aria-expanded=${isOpen}
    aria-controls=${isOpen ? "drawer" : nothing} @click=${(event: Event) => toggleDrawer(controller, name, event)}>${icon(path)}<span>${word}</span></button>`;
}

export function toolbar(controller: Controller): TemplateResult {
  const { tools } = controller.placing;
  return html`<div class="toolbar">
    ${tools.length > 0 ? html`<div class="tools" role="group" aria-label="What a click on the board does">${tools.map((tool) => toolButton(controller, tool))}</div>` : nothing}
    <div class="handles">${drawersFor(controller.presenter.resolved).map((name) => handle(controller, name))}</div>
  </div>`;
}
