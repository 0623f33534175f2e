/**
 * A file's text, or `null` if it cannot be read. Unlike `file.text()`, this honours a byte-order
 * mark, as on the UTF-16 that PowerShell writes.
 */
export const fileText = (file: File): Promise<string | null> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
