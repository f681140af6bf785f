/** A title as the stem of a file's name, safe on any system and in a link: "ann-s-finest-hour". */
export function stemOf(title: string): string {
  const words = title
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join("-").slice(0, 50).replace(/-$/, "") ?? "battle";
}
