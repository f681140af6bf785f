import { Side } from "@gen/core/v1/basics_pb";
import { ComputerLevel } from "@gen/v1/summary_pb";
import { GraduationCap, type LucideIcon, Monitor, Users } from "lucide-preact";
import type { JSX } from "preact";
import { Link } from "wouter-preact";
import { navigate } from "wouter-preact/use-browser-location";
import { newGameAddress } from "@/lib/addresses";
import { createGame } from "@/net/games";
import { useAttempt } from "@/net/hooks";
import { isOwn, listScenarios } from "@/net/scenarios";
import { Objection } from "@/ui/notes";
import "./ways-to-play.css";

interface LabelProps {
  icon: LucideIcon;
  name: string;
  note: string;
}

function WayLabel({ icon: Icon, name, note }: LabelProps): JSX.Element {
  return (
    <>
      <Icon size={28} aria-hidden />
      <span>
        <strong>{name}</strong> <small>{note}</small>
      </span>
    </>
  );
}

async function createGuidedGame(): Promise<string> {
  const guided = (await listScenarios()).find((each) => each.guided && !isOwn(each));
  if (!guided) throw new Error("This server has no guided battle.");
  const computer = ComputerLevel.EASY;
  return createGame({ scenario: guided.name, sides: [Side.ATTACKER], computer });
}

/** The three ways into a battle. A newcomer is steered to the guided one. */
export function WaysToPlay({ newcomer }: { newcomer: boolean }): JSX.Element {
  const { busy, failure, attempt } = useAttempt();
  return (
    <>
      <nav class="ways-to-play" aria-label="Ways to play">
        <button
          type="button"
          class={newcomer ? "first" : ""}
          aria-busy={busy}
          onClick={() => attempt(async () => navigate(await createGuidedGame()))}
        >
          <WayLabel
            icon={GraduationCap}
            name="Learn to play"
            note="A ten-minute battle, with a coach"
          />
        </button>
        <Link href={newGameAddress(undefined, ComputerLevel.EASY)}>
          <WayLabel
            icon={Monitor}
            name="Play the computer"
            note="Any battle, from easy to expert"
          />
        </Link>
        <Link href={newGameAddress()}>
          <WayLabel icon={Users} name="Play a friend" note="Send a link, or share this screen" />
        </Link>
      </nav>
      <Objection reason={failure} />
    </>
  );
}
