// Which problem "Test your code" shows. It is a built-in one's name, or the text of a problem's file.
import { isFileText } from "../../exercise/problem-text.ts";
import { recall } from "../../exercise/storage.ts";
import { JUDGES } from "../../problems/catalogue.ts";

export function lastProblem(): string {
  const stored = recall("problem");
  if (typeof stored === "string" && isFileText(stored)) return stored;
  return (JUDGES.find(({ name }) => name === stored) ?? JUDGES[0]).name;
}
