import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const INDEX = createRequire(import.meta.url).resolve("lucide-preact/dist/esm/lucide-preact.js");

function filesByIcon(): Map<string, string> {
  const exports = readFileSync(INDEX, "utf8").matchAll(/^export \{(.*)\} from '(.*)';$/gm);
  return new Map(
    [...exports].flatMap(([, names, file]) =>
      [...names.matchAll(/default as (\w+)/g)].map(([, name]) => [
        name,
        join(dirname(INDEX), file),
      ]),
    ),
  );
}

/** Imports each icon from its own file. Through the index, every screen seems to need them all. */
export function separateIcons(): Plugin {
  const files = filesByIcon();
  const importOf = (specifier: string): string => {
    const [name, alias = name] = specifier.trim().split(" as ");
    return `import ${alias} from ${JSON.stringify(files.get(name))};`;
  };
  return {
    name: "separate-icons",
    transform: (code) =>
      code.replace(/^import \{([^}]+)\} from "lucide-preact";/gm, (_, specifiers: string) =>
        specifiers.split(",").map(importOf).join(""),
      ),
  };
}
