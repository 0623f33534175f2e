// The page as one exercise alone, for an iframe.
import { JUDGES } from "../../problems/catalogue.ts";
import { type Link, leftOut } from "../link.ts";
import { loadExercise } from "./load.ts";

export async function showAlone({
  place: { problem = JUDGES[0].name, language },
  settings: { theme },
  problems,
}: Link): Promise<void> {
  const exercise = document.createElement("knight-exercise");
  // A frame cannot see the colours of the page around it.
  const scheme = ["light", "dark"].find((name) => name === theme?.toLowerCase()) ?? "auto";
  // It has the drafts of "Test your code", where the frame may use the storage at all.
  Object.assign(exercise, { problem, language, theme: scheme, drafts: "" });
  document.body.classList.replace("auto", scheme);
  await loadExercise();
  const notice = document.getElementById("notice") as HTMLElement;
  notice.textContent = leftOut(problems);
  document.querySelector("main")?.replaceChildren(notice, exercise);
}
