// Finds the variables that a declaration in C or C++ makes, and how the recorder is to read each.
import type { SyntaxNode } from "@lezer/common";
import { lineAt } from "../../text.ts";

export interface Variable {
  name: string;
  /** The name of the type within its arrays and pointers, such as "int" or "struct Node". */
  type: string;
  /** From the outside in, "[" for each array and "*" for each pointer. */
  levels: string;
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith("Comment")) children.push(child);
  }
  return children;
}

export const isDeclarator = ({ name }: SyntaxNode): boolean =>
  name.endsWith("Declarator") || name === "Identifier" || name === "FieldIdentifier";

const isType = ({ name }: SyntaxNode): boolean =>
  /Type(Identifier|Specifier)?$|^\w+Specifier$|^auto$/.test(name) && name !== "AccessSpecifier";

export class Declarations {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  text({ from, to }: SyntaxNode): string {
    return this.#source.slice(from, to);
  }

  lineOf({ from }: SyntaxNode): number {
    return lineAt(this.#source, from);
  }

  /** The type that starts a declaration or a function. A struct is named without its fields. */
  typeOf(node: SyntaxNode): string {
    const type = childrenOf(node).find(isType);
    if (type?.name !== "StructSpecifier") return type ? this.text(type) : "";
    const tag = type.getChild("TypeIdentifier");
    return `struct ${tag ? this.text(tag) : type.from}`;
  }

  /** What a declaration, a parameter, a field, a `typedef` or the head of a range's loop names. */
  namedBy(node: SyntaxNode): Variable[] {
    if (node.name === "ExpressionStatement") return this.#afterTemplate(node);
    const children = childrenOf(node);
    // These have no address, or none that is sure to be defined.
    const unseen = ["extern", "register", "BitfieldClause", "friend"];
    if (children.some((child) => unseen.includes(child.name) || child.type.isError)) return [];
    const start = children.findIndex(isType) + 1;
    // Only the first child after the type or a comma is a declarator. The others are values.
    const first = children.findIndex((child, at) => at >= start && this.#isName(child, node));
    const declarators = children.filter(
      (child, at) =>
        at === first || (at > first && children[at - 1]?.name === "," && this.#isName(child, node)),
    );
    const isParameter = node.name.endsWith("ParameterDeclaration");
    const type = this.typeOf(node);
    if (start === 0 || first < 0) return [];
    return declarators
      .flatMap((declarator) => this.#within(declarator, "", node.name === "Declaration"))
      .map(([name, levels]) => ({
        name,
        type,
        // A parameter that is written as an array is a pointer.
        levels: (isParameter ? levels.replace(/^\[/, "*") : levels).replaceAll("&", ""),
      }));
  }

  #isName(child: SyntaxNode, parent: SyntaxNode): boolean {
    return (
      isDeclarator(child) || (parent.name === "TypeDefinition" && child.name === "TypeIdentifier")
    );
  }

  #within(
    node: SyntaxNode,
    levels: string,
    mayConstruct: boolean,
  ): [name: string, levels: string][] {
    if (/^(Field|Type)?Identifier$/.test(node.name)) return [[this.text(node), levels]];
    const inner = childrenOf(node).filter(
      (child) => isDeclarator(child) || child.name === "TypeIdentifier",
    );
    if (node.name === "StructuredBindingDeclarator")
      return inner.map((one) => [this.text(one), ""]);
    if (node.name === "FunctionDeclarator" && !(mayConstruct && this.#constructs(node))) return [];
    const level = { ArrayDeclarator: "[", PointerDeclarator: "*", ReferenceDeclarator: "&" }[
      node.name
    ];
    return inner[0] ? this.#within(inner[0], (level ?? "") + levels, mayConstruct) : [];
  }

  /** The grammar cannot tell `vector<int> row(n)` from the declaration of a function. */
  #constructs(declarator: SyntaxNode): boolean {
    const parameters =
      declarator.getChild("ParameterList")?.getChildren("ParameterDeclaration") ?? [];
    const isLocal = declarator.parent?.parent?.name === "CompoundStatement";
    return (
      isLocal &&
      parameters.length > 0 &&
      parameters.every((one) => one.firstChild?.name !== "PrimitiveType")
    );
  }

  /**
   * The grammar reads `vector<vector<int>> a(n, row), b` as comparisons. No program makes such a
   * comparison only to throw it away, so the names after the type's last ">" are taken as declared.
   */
  #afterTemplate(statement: SyntaxNode): Variable[] {
    const tokens: SyntaxNode[] = [];
    statement.cursor().iterate(({ node }) => {
      if (!node.firstChild) tokens.push(node);
    });
    const texts = tokens.map((token) => this.text(token));
    const opening = texts.indexOf("<");
    if (opening < 1 || !texts.slice(0, opening).every((text) => /^(\w+|::)$/.test(text))) return [];
    const names: string[] = [];
    let [angles, brackets, isPastType] = [0, 0, false];
    for (let at = opening; at < tokens.length; at++) {
      const text = texts[at] as string;
      if (/^[([{]$/.test(text)) brackets++;
      else if (/^[)\]}]$/.test(text)) brackets--;
      else if (!isPastType && /^(<|>+)$/.test(text)) angles += text === "<" ? 1 : -text.length;
      if (angles > 0 || brackets > 0 || (isPastType && text !== ",")) continue;
      if (tokens[at + 1]?.name === "Identifier") names.push(texts[at + 1] as string);
      else if (!isPastType) return [];
      isPastType = true;
    }
    return names.map((name) => ({ name, type: "", levels: "" }));
  }
}
