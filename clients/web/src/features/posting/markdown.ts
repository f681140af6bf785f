import Turndown from "turndown";

/**
 * Text as Markdown that shows just that text. Entities stand for the marks that not every dialect
 * lets a backslash escape. Blogs' templates would act on a brace, even after a backslash.
 */
export function escapedForMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]#]|!$/g, "\\$&")
    .replace(/[&<>|~${]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/^(\s*)([-+])/, "$1\\$2")
    .replace(/^(\s*)([=:])/, (_, space: string, mark: string) => `${space}&#${mark.charCodeAt(0)};`)
    .replace(/^(\s*\d+)([.)])(?=\s|$)/, "$1\\$2");
}

/** Each row's cells, with one that spans several places repeated in each. */
function gridOf(rows: HTMLTableRowElement[], textOf: (cell: HTMLElement) => string): string[][] {
  const grid = rows.map((): string[] => []);
  for (const [top, { cells }] of rows.entries()) {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left++;
      const text = textOf(cell);
      for (const row of grid.slice(top, top + cell.rowSpan))
        for (let across = 0; across < cell.colSpan; across++) row[left + across] = text;
    }
  }
  return grid;
}

/** Markdown's table has one row of headings, so several are joined: "British, Tried". */
function tableOf(table: HTMLTableElement, textOf: (cell: HTMLElement) => string): string {
  const grid = gridOf([...table.rows], textOf);
  const heads = grid.splice(0, table.tHead?.rows.length ?? 0);
  const columns = [...Array(Math.max(0, ...[...heads, ...grid].map((row) => row.length))).keys()];
  const line = (cellAt: (column: number) => string): string =>
    `| ${columns.map(cellAt).join(" | ")} |`;
  return [
    line((column) => [...new Set(heads.map((row) => row[column]))].filter(Boolean).join(", ")),
    line(() => "---"),
    ...grid.map((row) => line((column) => row[column] ?? "")),
  ].join("\n");
}

/** CommonMark, with GitHub's tables and strikethrough. */
export function markdownOf(root: HTMLElement): string {
  const writer = new Turndown({ headingStyle: "atx", bulletListMarker: "-", emDelimiter: "*" });
  const cellText = (cell: HTMLElement): string => writer.turndown(cell).replace(/\s+/g, " ");
  writer.escape = escapedForMarkdown;
  writer.addRule("table", {
    filter: "table",
    replacement: (_, table) => `\n\n${tableOf(table as HTMLTableElement, cellText)}\n\n`,
  });
  writer.addRule("struck", { filter: "del", replacement: (text) => `~~${text}~~` });
  writer.addRule("picture", {
    filter: "img",
    replacement: (_, image) => {
      const words = (image.getAttribute("alt") ?? "").replace(/\s+/g, " ");
      return `![${escapedForMarkdown(words)}](${image.getAttribute("src")})`;
    },
  });
  return `${writer.turndown(root)}\n`;
}
