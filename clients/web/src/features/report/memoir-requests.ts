import { Eyes, type Memoir } from "@gen/v1/archive_pb";
import { readReview } from "@/battle/review/review";
import { count } from "@/lib/words";
import { connection } from "@/net/connection";

const MOST_LETTERS = 10_000;
/** What one message has room for. */
const MOST_BYTES = 16_000;

export function objectionToMemoir(text: string): string {
  const letters = [...text].length;
  const bytes = new TextEncoder().encode(text).length;
  const excess = Math.max(letters - MOST_LETTERS, Math.ceil(letters * (1 - MOST_BYTES / bytes)));
  if (excess > 0) return `That is about ${count(excess, "character")} too long.`;
  return text.trim() ? "" : "Write something first.";
}

/**
 * Replaces the user's own account, which must be as `old` has it; or with no text, deletes `old`.
 * Either may be sent twice, so it is sent until it is answered.
 */
export async function writeMemoir(gameId: string, text: string, old?: Memoir): Promise<Memoir[]> {
  const value = { gameId, text, writtenMs: old?.writtenMs };
  return (await connection.retry({ case: "writeMemoir", value }, "memoirs")).memoirs;
}

export async function readMemoirs(gameId: string): Promise<Memoir[]> {
  return (await readReview(gameId, Eyes.UNSPECIFIED)).memoirs;
}
