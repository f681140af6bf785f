import { Check, Copy } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "@/ui/Button";
import { QrButton } from "./qr/QrButton";

interface CopyProps {
  text: string;
  label: string;
  button?: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A line of text, and a button that copies it. */
export function CopyField({ text, label, button = "Copy", children }: CopyProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // There is no clipboard object on plain http, which a club's own network often uses.
      setCopied(document.execCommand("copy"));
    }
  };
  return (
    <div class="invitation-link">
      <input
        ref={field}
        readOnly
        value={text}
        aria-label={label}
        onFocus={() => field.current?.select()}
      />
      <div>
        <Button icon={copied ? Check : Copy} onClick={copy}>
          {copied ? "Copied" : button}
        </Button>
        {children}
      </div>
    </div>
  );
}

export function InvitationLink({
  url,
  label = "Invitation link",
}: {
  url: string;
  label?: string;
}): JSX.Element {
  return (
    <CopyField text={url} label={label}>
      <QrButton url={url} title={label} />
    </CopyField>
  );
}
