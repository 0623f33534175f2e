// The programs that the lesson steps through, and its exercises. The script of `<knight-exercise>` is
// large, so it runs only when the reader comes near a program or opens an exercise.
import { loadExercise } from "../tester/load.ts";
import { part, unfold } from "./section.ts";

async function start(holder: Element): Promise<void> {
  await loadExercise();
  const [template] = holder.querySelectorAll("template");
  // A program stands in the lesson once, where it is printed, and its exercise gets a copy.
  const code = holder.matches("figure") && part(holder, "pre").cloneNode(true);
  if (code) template?.content.firstElementChild?.append(code);
  unfold(holder.querySelectorAll("template"));
}

export function startExercises(chapter: HTMLElement): void {
  for (const exercise of chapter.querySelectorAll<HTMLElement>("details.write")) {
    exercise.ontoggle = () => start(exercise);
  }
  const nearness = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        nearness.unobserve(target);
        void start(target);
      }
    },
    { rootMargin: "600px" },
  );
  for (const figure of chapter.querySelectorAll(".watched")) nearness.observe(figure);
}
