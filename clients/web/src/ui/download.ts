/** Long enough for the slowest browser to have begun on it. */
const KEPT_MS = 60_000;

/** Hands the browser some text to keep as a file. */
export function download(file: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
