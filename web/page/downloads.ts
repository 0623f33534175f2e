// The page's own files, for offline use and for an author's site.
import packed from "#built/wasm-bytes.js";
import { inertScript, MODULE_MARK } from "./inert.ts";
import { save } from "./save.ts";
import { loadPython } from "./tester/load-python.ts";
import { PYTHON_FILE, pythonFileText } from "./tester/python-file.ts";

/** `pristine` is the document as far as the page's own script, which only the inert ones follow. */
export async function downloadPage(pristine: string): Promise<void> {
  const inert = [await inertScript("embed-script"), await inertScript("editor-script")];
  const end = pristine.lastIndexOf("</body>");
  const parts = [
    "<!doctype html>\n",
    pristine.slice(0, end),
    ...inert.map(({ outerHTML }) => outerHTML),
    pristine.slice(end),
  ];
  save("knightwalk.html", new Blob(parts, { type: "text/html" }));
}

export async function downloadScript(): Promise<void> {
  const text = JSON.parse((await inertScript("embed-script")).textContent) as string;
  save(
    "knightwalk.js",
    new Blob([text.split(MODULE_MARK).join(packed)], { type: "text/javascript" }),
  );
}

export async function downloadPython(status: HTMLElement): Promise<void> {
  status.textContent = "Loading Python…";
  try {
    const text = pythonFileText(await loadPython(() => {}));
    save(PYTHON_FILE, new Blob([text], { type: "text/javascript" }));
    status.textContent = `Keep ${PYTHON_FILE} beside the page, under that name.`;
  } catch {
    status.textContent = `${PYTHON_FILE} could not be loaded from beside this page.`;
  }
}
