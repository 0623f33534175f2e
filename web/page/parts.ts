// The page's own script comes straight after the board, so that the first answer waits neither for
// the download nor for the parsing of the rest: the lesson, the footer, and two scripts held as text.

/** Settles once the whole file is there. */
export const parsed = (): Promise<unknown> =>
  document.readyState === "loading"
    ? new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))
    : Promise.resolve();

export async function scriptText(id: "embed-script" | "editor-script"): Promise<string> {
  await parsed();
  return (document.getElementById(id) as HTMLElement).textContent;
}

/** Stands in the embed script's text for the packed module, which the page has already. */
export const MODULE_MARK = "@@module@@";
