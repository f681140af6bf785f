import { Side } from "@gen/core/v1/basics_pb";
import type { User } from "@gen/v1/account_pb";
import { Outcome, type Score } from "@gen/v1/archive_pb";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { sentence } from "@/lib/words";
import { readPlayerRecord } from "@/net/archive";
import { useLoaded } from "@/net/hooks";
import { BackLink } from "@/ui/BackLink";
import { ColumnHeadings } from "@/ui/ColumnHeadings";
import { ErrorPage, Page, Waiting } from "@/widgets/Page";
import { PlayAndLuck } from "./play-and-luck/PlayAndLuck";
import { type Search, searchAddress } from "./search";
import "./record.css";

const COLUMNS: { name: string; outcome: Outcome; of(score: Score): number }[] = [
  {
    name: "Fought",
    outcome: Outcome.UNSPECIFIED,
    of: ({ won, lost, drawn }) => won + lost + drawn,
  },
  { name: "Won", outcome: Outcome.WON, of: ({ won }) => won },
  { name: "Lost", outcome: Outcome.LOST, of: ({ lost }) => lost },
  { name: "Drawn", outcome: Outcome.DRAWN, of: ({ drawn }) => drawn },
];

const roleOf = (side: Side): string => (side === Side.ATTACKER ? "attacking" : "defending");

interface RowProps {
  scores: Score[];
  /** The search that finds the battles counted in `scores`. */
  search: Partial<Search>;
  /** The row in words, since a link may be read out with no table round it. */
  about: string;
  children: ComponentChildren;
}

function Row({ scores, search, about, children }: RowProps): JSX.Element {
  const cells = COLUMNS.map(({ name, outcome, of }) => {
    const figure = scores.reduce((sum, score) => sum + of(score), 0);
    const href = searchAddress({ ...search, outcome, counted: true });
    const link = (
      <Link href={href} aria-label={`${figure} ${name.toLowerCase()}, ${about}`}>
        {figure}
      </Link>
    );
    return <td key={name}>{figure === 0 ? "0" : link}</td>;
  });
  return (
    <tr>
      <th scope="row">{children}</th>
      {cells}
    </tr>
  );
}

function Scores({ playerId, scores }: { playerId: string; scores: Score[] }): JSX.Element {
  const byScenario = scores.map((score) => {
    const { scenario, side, army } = score;
    const about = `${scenario?.title}, ${roleOf(side)}`;
    const search = { playerId, side, scenario: scenario?.name };
    return (
      <Row key={searchAddress(search)} scores={[score]} search={search} about={about}>
        {scenario?.title}{" "}
        <small>
          {army}, {roleOf(side)}
        </small>
      </Row>
    );
  });
  const bySide = [Side.ATTACKER, Side.DEFENDER].map((side) => (
    <Row
      key={side}
      scores={scores.filter((score) => score.side === side)}
      search={{ playerId, side }}
      about={roleOf(side)}
    >
      When {roleOf(side)}
    </Row>
  ));
  return (
    <table class="surface player-record">
      <ColumnHeadings names={["Scenario and side", ...COLUMNS.map(({ name }) => name)]} />
      <tbody>{byScenario}</tbody>
      <tfoot>
        {bySide}
        <Row scores={scores} search={{ playerId }} about="in all">
          In all
        </Row>
      </tfoot>
    </table>
  );
}

export function PlayerPage({ id, me }: { id: string; me: User }): JSX.Element {
  const [analysed, setAnalysed] = useState(0);
  const { value: record, failure } = useLoaded(() => readPlayerRecord(id), String(analysed));
  if (failure)
    return <ErrorPage title="This record cannot be shown">{sentence(failure)}</ErrorPage>;
  if (!record) return <Waiting>Opening the record…</Waiting>;
  const name = record.user?.name ?? "";
  const own = id === me.id;
  return (
    <Page title={`${name}'s record`}>
      <div class="column">
        <div>
          <BackLink href="/archive">The archive</BackLink>
          <h1>{name}'s record</h1>
        </div>
        {record.scores.length > 0 ? (
          <Scores playerId={id} scores={record.scores} />
        ) : (
          <p class="empty-shelf">
            {own ? "You have no result yet. " : `${name} has no result that you may see. `}
            <Link href="/new">Begin a battle</Link>
            {own ? "." : ", and send the invitation."}
          </p>
        )}
        <p>
          {own ? "Finished battles count" : "Finished battles that you may see count"}, apart from
          refights and those against oneself.{" "}
          <Link href={searchAddress({ playerId: id })}>
            List all {own ? "my" : `${name}'s`} battles
          </Link>
        </p>
        {record.battles.length > 0 && (
          <PlayAndLuck
            battles={record.battles}
            onAnalysed={() => setAnalysed((before) => before + 1)}
          />
        )}
      </div>
    </Page>
  );
}
