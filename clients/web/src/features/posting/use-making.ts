import { useEffect, useRef, useState } from "preact/hooks";
import { sleep } from "@/lib/waiting";
import { reasonOf } from "@/net/connection";
import { download } from "@/ui/download";

/** Says how much is done, from 0 to 1, and lets the page have a turn. It throws once cancelled. */
export type Pause = (done: number) => Promise<void>;

export interface Making {
  /** Undefined unless a file is being made. */
  done?: number;
  failure?: string;
  /** The name of the file that has just been saved. */
  saved?: string;
  save(name: string, make: (pause: Pause) => Promise<Blob>): void;
  cancel(): void;
}

/** Makes and saves a file that takes a while. Leaving cancels it. */
export function useMaking(): Making {
  const [state, setState] = useState<Pick<Making, "done" | "failure" | "saved">>({});
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);
  const save: Making["save"] = async (name, make) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const pause: Pause = async (done) => {
      if (!signal.aborted) setState({ done });
      await sleep(0);
      signal.throwIfAborted();
    };
    try {
      await pause(0);
      const file = await make(pause);
      signal.throwIfAborted();
      download(name, file);
      setState({ saved: name });
    } catch (error) {
      if (!signal.aborted) setState({ failure: reasonOf(error) });
    }
  };
  const cancel = (): void => {
    running.current?.abort();
    setState({});
  };
  return { ...state, save, cancel };
}
