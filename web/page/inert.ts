/**
 * An element that holds a script as text. These follow the page's own script, so that the first
 * answer waits neither for their download nor for their parsing.
 */
export async function inertScript(id: "embed-script" | "editor-script"): Promise<HTMLElement> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  return document.getElementById(id) as HTMLElement;
}

/** Stands in the embed script's text for the packed module, which the page has already. */
export const MODULE_MARK = "@@module@@";
