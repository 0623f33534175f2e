import { html } from "lit-html";
import type { OrderName } from "../parse/move-order.ts";
import { menu } from "./menu.ts";
import type { Context } from "./mode.ts";

const TITLES: Record<OrderName, string> = { deitel: "Deitel’s", geeksforgeeks: "GeeksforGeeks’" };

export interface OrderState {
  /** The offsets that the reader pasted, kept while a book's order is tried. */
  ownOrder: string;
}

/** A choice among the books' orders, for the views in which the order shows. */
export function orderPicker(context: Context<OrderState>): unknown {
  const { board, settings, state } = context;
  if (!context.editable) return "";
  const chosen = board.order ? (board.order.name ?? "own") : "";
  const ownOrder = chosen === "own" ? settings.order : state.ownOrder;
  const choices = { "": "Knightwalk’s", ...TITLES, ...(ownOrder && { own: "Your own" }) };
  const choose = (value: string): void => {
    context.update({ ownOrder });
    context.change({ order: value === "own" ? ownOrder : value || undefined });
  };
  return html`<label class="heading">Order of the moves ${menu({ name: "book", choices, chosen, choose })}</label>`;
}
