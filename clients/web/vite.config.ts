import { fileURLToPath } from "node:url";
import prefresh from "@prefresh/vite";
import { defineConfig } from "vite";
import { BUILD_TARGET } from "./oldest-browsers/list";
import { brotliCopies } from "./plugins/brotli";
import { plainDescriptors } from "./plugins/descriptors";
import { manual } from "./plugins/manual";
import { serviceWorker } from "./plugins/service-worker";

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// The proxy keeps the Host header, from which the server takes the origin that it accepts and the
// address in its links. So the server must be started without --public-url.
const halfbound = { target: process.env.HALFBOUND_SERVER ?? "http://127.0.0.1:8080", ws: true };

export default defineConfig({
  plugins: [manual(), prefresh(), brotliCopies(), serviceWorker()],
  resolve: {
    alias: {
      "@gen": folder("src/gen/halfbound"),
      "@docs": folder("../../docs"),
      "@": folder("src"),
    },
  },
  server: { host: "127.0.0.1", proxy: { "^/(api/|ws($|\\?)|healthz$|metrics$)": halfbound } },
  // Vite's scan misses the imports that prefresh adds, and would reload the page on finding them.
  optimizeDeps: { include: ["@prefresh/core", "@prefresh/utils"] },
  build: {
    target: BUILD_TARGET,
    // The server's content security policy allows no font as a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      plugins: [plainDescriptors()],
      // Each icon would otherwise be a file, and even a cached file takes the browser a millisecond.
      // A small file also costs as much in headers as in code.
      output: {
        manualChunks: (id) => (id.includes("/lucide-preact/") ? "icons" : undefined),
        experimentalMinChunkSize: 10000,
      },
    },
  },
});
