import type { Ruling } from "@gen/morale/v1/rulings_pb";
import type { Line } from "@/rules/rule-set";
import type { Forces } from "./forces";

export function tellRuling({ kind }: Ruling, forces: Forces): Line | undefined {
  if (!kind.case) return undefined;
  if (kind.case === "add") return { text: `adds ${kind.value.name}` };
  const units = [kind.value.company];
  const name = forces.name(kind.value.company);
  switch (kind.case) {
    case "volley": {
      const { target } = kind.value;
      return {
        text: `orders ${name} to fire on ${forces.name(target)}`,
        units: [...units, target],
      };
    }
    case "test": {
      const by = kind.value.loweredBy;
      const odds = by ? `, at ${by > 0 ? "−" : "+"}${Math.abs(by)}` : "";
      return { text: `orders ${name} to test${odds}`, units };
    }
    case "amend":
      return { text: `sets the state of ${name}`, units };
    default:
      return { text: `${kind.case}s ${name}`, units };
  }
}
