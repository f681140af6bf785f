import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { brotliCopies } from "./brotli-plugin";
import { firstVisitChunks } from "./chunks";
import { plainDescriptors } from "./descriptors-plugin";
import { separateIcons } from "./icons-plugin";
import { manual } from "./manual-plugin";

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [manual(), plainDescriptors(), separateIcons(), brotliCopies()],
  resolve: { alias: { "@gen": folder("src/gen/halfbound"), "@": folder("src") } },
  build: {
    // Club tablets are kept for years.
    target: ["es2022", "safari15.4"],
    // The server's content security policy allows no font as a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: { output: { manualChunks: firstVisitChunks() } },
  },
});
