/** What manual-plugin.ts makes of a Markdown file. */
declare module "*.md" {
  export const html: string;
  export const contents: { anchor: string; title: string }[];
}
