import type { Plugin } from "vite";

const DESCRIPTOR = /\bfileDesc\("([A-Za-z0-9+/=]+)"/g;

/** Ships each protobuf descriptor as its bytes, since base64 hides the repeated names from gzip. */
export function plainDescriptors(): Plugin {
  return {
    name: "plain-descriptors",
    transform: (code, id) =>
      id.endsWith("_pb.ts")
        ? code.replace(DESCRIPTOR, (_, base64) => `fileDesc(btoa(${JSON.stringify(atob(base64))})`)
        : null,
  };
}
