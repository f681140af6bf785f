import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { INCH, type Spot } from "@/table/geometry";
import { Button } from "@/ui/Button";
import { NumberField } from "@/ui/NumberField";
import { tap } from "./gestures";

interface LengthProps {
  label: string;
  value: number | undefined;
  onChange(length: number): void;
}

export function LengthField({ label, value, onChange }: LengthProps): JSX.Element {
  return (
    <NumberField
      label={label}
      unit="″"
      value={value === undefined ? undefined : Math.round(value) / INCH}
      onChange={(typed) => onChange(Math.round(typed * INCH))}
    />
  );
}

export function SpotFields({ at, onChange }: { at: Spot; onChange(to: Spot): void }): JSX.Element {
  return (
    <>
      <LengthField label="East" value={at.x} onChange={(x) => onChange({ x, y: at.y })} />
      <LengthField label="North" value={at.y} onChange={(y) => onChange({ x: at.x, y })} />
    </>
  );
}

/** A tap for the keyboard, or for whoever has measured a real table. */
export function TypedSpot({ action }: { action: string }): JSX.Element {
  const [spot, setSpot] = useState<Spot>({ x: 0, y: 0 });
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    tap(spot, 0);
  };
  return (
    <form class="strip-fields" aria-label="Type a spot" onSubmit={submit}>
      <SpotFields at={spot} onChange={setSpot} />
      <Button type="submit">{action}</Button>
    </form>
  );
}
