import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "@/ui/Button";
import "./dialogs.css";

interface Props<Extension> {
  formats: readonly { extension: Extension; name: string; use: string }[];
  addressOf(extension: Extension): string;
  onClose(): void;
}

/** The body of a dialog for exporting something. */
export function DownloadList<Extension extends string>({
  formats,
  addressOf,
  onClose,
}: Props<Extension>): JSX.Element {
  return (
    <>
      <ul class="downloads">
        {formats.map(({ extension, name, use }) => (
          <li key={extension}>
            <a href={addressOf(extension)} download>
              <Download aria-hidden />
              <span>
                <strong>{name}</strong> <small>.{extension}</small>
                <small class="use">{use}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <div class="dialog-buttons">
        <Button onClick={onClose}>Close</Button>
      </div>
    </>
  );
}
