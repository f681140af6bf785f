import { useEffect, useState } from "preact/hooks";
import { connection, reasonOf } from "./connection";

interface Loaded<T> {
  value?: T;
  failure?: string;
}

/** Loads again on every new socket, because what the server pushes is tied to the socket. */
export function useLoaded<T>(load: () => Promise<T>, key = ""): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const online = connection.state.value === "online";
  useEffect(() => {
    if (!online) return;
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ failure: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [online, key]);
  return loaded;
}

interface Attempt {
  busy: boolean;
  failure: string;
  attempt(work: () => Promise<void>): void;
}

/** Runs one piece of work at a time, and keeps the reason if it fails. */
export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  const attempt = (work: () => Promise<void>): void => {
    if (busy) return;
    setBusy(true);
    setFailure("");
    work()
      .catch((error: unknown) => setFailure(reasonOf(error)))
      .finally(() => setBusy(false));
  };
  return { busy, failure, attempt };
}
