import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import type { Account, Club, User } from "@gen/v1/account_pb";
import { ClientMessageSchema, type ServerMessage, type Welcome } from "@gen/v1/protocol_pb";
import { RefusalCode } from "@gen/v1/refusal_pb";
import { batch, signal } from "@preact/signals";
import { sleep, until } from "@/lib/waiting";
import { unpacker } from "./unpacker";

export type Request = MessageInitShape<typeof ClientMessageSchema>["kind"];
export type Reply = ServerMessage["kind"];
type ReplyCase = NonNullable<Reply["case"]>;
type ReplyValue<C extends ReplyCase> = Extract<Reply, { case: C }>["value"];

const SUBPROTOCOL = "halfbound.v1.deflate";
const HEARTBEAT_MS = 10_000;
const RETRY_MS = 500;

/** The server said no. The message is its sentence for the player. */
export class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    reason: string,
  ) {
    super(reason);
  }
}

/** The socket closed before the reply came, so the request may or may not have been carried out. */
class ConnectionDropped extends Error {
  constructor() {
    super("The connection dropped before the server answered.");
  }
}

function isRetryable(error: unknown): boolean {
  if (error instanceof Refused) {
    return error.code === RefusalCode.RETRY || error.code === RefusalCode.TOO_FAST;
  }
  return error instanceof ConnectionDropped;
}

/**
 * The delay before reconnecting. It grows slowly, since a poor line often fails. Jitter keeps a
 * club from returning all in the same instant.
 */
function backOff(failures: number, random: number): number {
  return Math.min(8000, 250 * 1.5 ** failures) * (0.5 + random / 2);
}

/** The one socket to the server, kept open for as long as the page is. */
export class Connection {
  readonly state = signal<"connecting" | "online" | "offline">("connecting");
  /** Undefined until the first Welcome; null for a visitor who has given no name. */
  readonly user = signal<User | null | undefined>(undefined);
  /** Undefined whenever there is no user. */
  readonly account = signal<Account | undefined>(undefined);
  /** This browser's account, if it has been disabled or erased. There is then no user. */
  readonly shutOut = signal<Account | undefined>(undefined);
  /** Undefined until the first Welcome. */
  readonly club = signal<Club | undefined>(undefined);

  private path = "/ws";
  private socket?: WebSocket;
  private readonly waiting = new Map<number, (reply: Reply | ConnectionDropped) => void>();
  private readonly listeners = new Set<(push: Reply) => void>();
  private lastRequest = 0;
  private failures = 0;
  private receivedSinceCheck = false;
  private serverAheadMs = 0;
  private timer?: number;

  /** For a stranger, the server ignores whatever credential the browser holds. */
  start({ asStranger = false } = {}): void {
    if (asStranger) this.path = "/ws?as=stranger";
    window.addEventListener("online", () => this.wake());
    window.addEventListener("offline", () => this.drop());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    this.open();
  }

  /** Opens a new socket, which carries whatever cookie the browser now holds. */
  reopen(): Promise<void> {
    this.close("connecting");
    this.open();
    return this.online();
  }

  /** The server's time, in milliseconds since 1970. This device's own clock may be wrong. */
  now(): number {
    return Date.now() + this.serverAheadMs;
  }

  /** Listens to every push but a Welcome. Returns the function that stops listening. */
  onPush(listener: (push: Reply) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sends the request once, as soon as there is a socket. */
  async ask<C extends ReplyCase>(request: Request, expected: C): Promise<ReplyValue<C>> {
    while (this.state.peek() !== "online") await this.online();
    const reply = await new Promise<Reply | ConnectionDropped>((resolve) =>
      this.send(request, resolve),
    );
    if (reply instanceof ConnectionDropped) throw reply;
    if (reply.case === "refusal") throw new Refused(reply.value.code, reply.value.reason);
    if (reply.case !== expected) throw new Error("The server's answer made no sense.");
    return reply.value as ReplyValue<C>;
  }

  /** Sends the request until it is answered. Only for idempotent requests. */
  async retry<C extends ReplyCase>(request: Request, expected: C): Promise<ReplyValue<C>> {
    for (;;) {
      try {
        return await this.ask(request, expected);
      } catch (error) {
        if (!isRetryable(error)) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  private online(): Promise<void> {
    return until(() => this.state.value === "online");
  }

  private send(kind: Request, onReply: (reply: Reply | ConnectionDropped) => void): void {
    const requestId = ++this.lastRequest;
    const bytes = toBinary(ClientMessageSchema, create(ClientMessageSchema, { requestId, kind }));
    this.waiting.set(requestId, onReply);
    this.socket?.send(bytes);
  }

  private open(): void {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path, SUBPROTOCOL);
    socket.binaryType = "arraybuffer";
    const unpack = unpacker();
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      this.receivedSinceCheck = true;
      const message = unpack(new Uint8Array(data));
      if (message) this.receive(message);
    };
    socket.onclose = () => this.drop();
    this.socket = socket;
    this.checkHeartbeat(HEARTBEAT_MS);
  }

  private receive({ requestId, kind }: ServerMessage): void {
    if (kind.case === "welcome") {
      this.onWelcome(kind.value);
    } else if (requestId === 0) {
      for (const listener of this.listeners) listener(kind);
    } else {
      this.waiting.get(requestId)?.(kind);
      this.waiting.delete(requestId);
    }
  }

  private onWelcome({ user, account, club, nowMs }: Welcome): void {
    this.failures = 0;
    this.serverAheadMs = Number(nowMs) - Date.now();
    batch(() => {
      this.user.value = user ?? null;
      this.account.value = user && account;
      this.shutOut.value = user ? undefined : account;
      this.club.value = club;
      this.state.value = "online";
    });
  }

  /** A laptop that has slept keeps a socket that looks open, and only silence gives it away. */
  private checkHeartbeat(timeoutMs: number): void {
    this.receivedSinceCheck = false;
    if (this.state.peek() === "online") this.send({ case: "ping", value: {} }, () => {});
    this.after(timeoutMs, () =>
      this.receivedSinceCheck ? this.checkHeartbeat(HEARTBEAT_MS) : this.drop(),
    );
  }

  private wake(): void {
    if (!this.socket) this.open();
    else if (this.state.peek() === "online") this.checkHeartbeat(HEARTBEAT_MS / 3);
  }

  private drop(): void {
    this.close("offline");
    this.after(backOff(this.failures++, Math.random()), () => this.open());
  }

  private close(state: "connecting" | "offline"): void {
    if (this.socket) {
      this.socket.onclose = null;
      this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.state.value = state;
    for (const onReply of this.waiting.values()) onReply(new ConnectionDropped());
    this.waiting.clear();
  }

  private after(ms: number, then: () => void): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(then, ms);
  }
}

export const connection = new Connection();

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : "Something went wrong.";
}
