// A learner's program, as the edits see it.
import type { ParsedLanguage } from "../../syntax.ts";
import { lineAt } from "../../text.ts";
import type { Kind, Node, Range } from "./node.ts";
import { isArithmetic } from "./precedence.ts";
import { readSyntax } from "./read.ts";
import { sortOfType, Variables } from "./variables.ts";

const NUMERIC = ["number", "long", "real"];
/** The library's functions and fields that give a number, in the languages that have types. */
const GIVES_NUMBER = /\b(size|length|abs|min|max|pow|first|second|nextInt|parseInt|charAt)$/;

/** The words in which the languages differ, for the edits that write new code. */
const C_WORDS = { and: "&&", or: "||", not: "!", true: "true", false: "false", end: ";" };
const PYTHON_WORDS = { and: "and", or: "or", not: "not ", true: "True", false: "False", end: "" };

export class Code {
  readonly root: Node;
  readonly comments: Range[];
  readonly variables: Variables;
  readonly words: typeof C_WORDS;
  readonly hasTypes: boolean;
  readonly #nodes: Node[];

  constructor(
    readonly language: ParsedLanguage,
    readonly source: string,
  ) {
    ({ root: this.root, comments: this.comments } = readSyntax(language, source));
    this.variables = new Variables(language, this.root);
    this.words = language === "python" ? PYTHON_WORDS : C_WORDS;
    this.hasTypes = language !== "python" && language !== "javascript";
    this.#nodes = this.root.all;
  }

  /** The nodes of these kinds, in the order of the text. */
  nodes(...kinds: Kind[]): Node[] {
    return this.#nodes.filter((node) => node.is(...kinds));
  }

  get statements(): Node[] {
    return this.#nodes.filter((node) => node.isStatement && !node.is("block"));
  }

  /** The smallest node that holds a range. */
  nodeOver(range: Range): Node {
    const inside = (node: Node): Node => {
      const child = node.children.find((child) => child.holds(range));
      return child ? inside(child) : node;
    };
    return inside(this.root);
  }

  lineAt(offset: number): number {
    return lineAt(this.source, offset);
  }

  /** Whether an expression gives a number, as far as can be told. */
  isNumber(node: Node): boolean {
    if (node.is("number", "character")) return true;
    if (node.is("variable", "subscript"))
      return NUMERIC.includes(this.variables.sortOf(node) ?? "");
    if (node.is("parentheses", "ternary")) return this.isNumber(node.parts.at(-1) ?? node.first);
    if (node.is("prefix")) return node.operator === "-" && this.isNumber(node.last);
    if (isArithmetic(node)) return node.parts.every((part) => this.isNumber(part));
    if (!node.is("call", "member")) return false;
    if (!this.hasTypes || GIVES_NUMBER.test((node.is("call") ? node.first : node).text))
      return true;
    const { sort, depth } = sortOfType(this.#returnType(node.first.text), this.language);
    return depth === 0 && NUMERIC.includes(sort);
  }

  /** Whether any part of an expression has a fraction, in a language with types. */
  mayBeReal({ all }: Node): boolean {
    const isReal = (node: Node): boolean =>
      node.is("number")
        ? /[.e]/.test(node.text)
        : /real|double|float|Double/.test(
            this.variables.of(node)?.sort ??
              (node.is("call") ? this.#returnType(node.first.text) : ""),
          );
    return all.some(isReal);
  }

  #returnType(name: string): string {
    const named = this.nodes("function")
      .flatMap(({ children }) => children)
      .find((child) => child.first.text === name);
    return named?.previous?.text ?? "";
  }
}

/** Whether a value is stored in it: by an assignment, `++`, C's `&`, or C++'s `>>`. */
export function isWritten(node: Node): boolean {
  const { parent, previous } = node;
  if (parent?.is("list")) return isWritten(parent);
  if (parent?.is("assignment")) {
    return parent.children.some(
      ({ from, kind, text }) => from > node.from && kind === "token" && text !== ",",
    );
  }
  if (parent?.is("increment") || parent?.type === "PointerExpression") return true;
  return previous?.text === ">>" && /cin$/.test(parent?.first.text ?? "");
}
