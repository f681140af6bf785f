import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SHIPPED = fileURLToPath(new URL("../../../docker/Caddyfile", import.meta.url));

// For localhost, Caddy signs its own certificate. It is kept to one port, and to its own folder.
const CONFINED = `{
  admin off
  auto_https disable_redirects
  default_bind 127.0.0.1
  skip_install_trust
}
import "${SHIPPED}"
`;

async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** The real Caddy on the loopback, with the Caddyfile that a club would use. */
export class Caddy {
  private readonly folder = mkdtempSync(join(tmpdir(), "halfbound-caddy-"));
  private process?: ChildProcess;

  private constructor(readonly url: string) {}

  /** The server must be told its public address before there is anything to stand in front of. */
  static async reserve() {
    return new Caddy(`https://localhost:${await freePort()}`);
  }

  async start(upstream: string) {
    writeFileSync(join(this.folder, "Caddyfile"), CONFINED);
    const env = {
      PATH: process.env.PATH,
      HOME: this.folder,
      DOMAIN: new URL(this.url).host,
      UPSTREAM: new URL(upstream).host,
    };
    const child = spawn("caddy", ["run"], { cwd: this.folder, env });
    this.process = child;
    await new Promise((ready, failed) => {
      let said = "";
      child.stderr.on("data", (text) => {
        said += text;
        const signed = said.includes("certificate obtained successfully");
        if (signed && said.includes("serving initial configuration")) ready(said);
      });
      child.on("error", failed);
      child.on("exit", () => failed(new Error(`Caddy stopped: ${said}`)));
    });
  }

  async remove() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    rmSync(this.folder, { recursive: true });
  }
}
