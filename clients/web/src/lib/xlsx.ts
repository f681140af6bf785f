import { unzipSync, zipSync } from "fflate?zip";
import readXlsxFile from "read-excel-file/universal";
import { megabytes } from "./words";

const MOST_UNPACKED = 20_000_000;

export interface Worksheet {
  name: string;
  /** As it would be pasted: a line for each row from the first, with tabs between the cells. */
  text: string;
}

/**
 * The library unpacks a large sheet in a worker made from a blob, which the content security policy
 * forbids. So it is given the workbook with nothing left to unpack.
 */
function uncompressed(bytes: ArrayBuffer): Uint8Array {
  let size = 0;
  const parts = unzipSync(new Uint8Array(bytes), {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > MOST_UNPACKED) throw new RangeError();
      return true;
    },
  });
  return zipSync(parts, { level: 0 });
}

function cellText(cell: unknown): string {
  const text = cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The sheets that have something in them. A merged cell's text is in its first row and column. */
export async function worksheetsIn(bytes: ArrayBuffer): Promise<Worksheet[]> {
  try {
    return (await readXlsxFile(uncompressed(bytes)))
      .map(({ sheet, data }) => ({
        name: sheet,
        text: data.map((row) => row.map(cellText).join("\t")).join("\n"),
      }))
      .filter(({ text }) => text.trim());
  } catch (error) {
    throw new Error(
      error instanceof RangeError
        ? `A workbook may hold ${megabytes(MOST_UNPACKED)} of cells. Copy the roster's rows, and paste them.`
        : "That cannot be read as an .xlsx file. Save it as .xlsx or CSV, with no password, or paste its rows.",
    );
  }
}
