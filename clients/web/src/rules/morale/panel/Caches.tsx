import type { Cache } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import { Commit } from "@/ui/Commit";
import { RuleLink } from "@/ui/notes";
import { listOf } from "@/words";
import { blocksOf, knownCaches, withCache } from "../caches";
import type { Desk } from "../desk";
import { Forecast, planObjection } from "./Forecast";
import "./caches.css";

type Props = { desk: Desk };

function BlockField({ desk, cache, name }: Props & { cache: number; name: string }): JSX.Element {
  const { picks, forces } = desk;
  const choose = ({ currentTarget }: JSX.TargetedEvent<HTMLSelectElement>): void => {
    const block = Number(currentTarget.value);
    picks.amend({ blocks: withCache(picks.cacheBlocks, cache, block) });
    desk.viewport.reveal(forces.feature(block)?.points ?? []);
  };
  return (
    <label class="cache-field">
      {name}
      <select aria-label={name} value={picks.cacheBlocks[cache]} onChange={choose}>
        <option value={0}>Choose a block</option>
        {blocksOf(forces).map(({ id }) => (
          <option key={id} value={id}>
            {forces.blockName(id)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function HideCaches({ desk }: Props): JSX.Element {
  const blocks = desk.picks.cacheBlocks;
  return (
    <Commit
      label="Hide the caches"
      blocked={blocks.includes(0) || (desk.planIsFresh && planObjection(desk) !== "")}
      onCommit={() => desk.send({ case: "hideCaches", value: { blocks } })}
    >
      <h2>Hide your caches</h2>
      <p class="hint">
        Tap a ringed block for each, or choose here. They go in different blocks, with at least one
        in each town. The enemy will not see where. <RuleLink rule="Search" />
      </p>
      <Forecast desk={desk} />
      {desk.picks.view.caches.map(({ name }, index) => (
        <BlockField key={index} desk={desk} cache={index} name={name} />
      ))}
    </Commit>
  );
}

export function SearchForm({ desk }: Props): JSX.Element {
  const company = desk.picks.selected.value;
  return (
    <Commit
      label="Search this block"
      onCommit={() => desk.send({ case: "search", value: { company } })}
    >
      <p class="hint">
        It takes the company's whole turn, and finds any cache that is here.{" "}
        <RuleLink rule="Search" />
      </p>
    </Commit>
  );
}

/** How the search stands, as far as the viewer knows. */
export function CacheList({ desk: { game, forces, picks } }: Props): JSX.Element | null {
  if (!picks.view.cachesHidden) return null;
  const caches = knownCaches(game);
  const whereabouts = ({ block, found }: Cache): string =>
    block ? `${found ? "found" : "hidden"} in ${forces.blockName(block)}` : "not found";
  const left = blocksOf(forces).filter(({ id }) => !picks.view.searched.includes(id));
  return (
    <section class="cache-list" aria-label="Caches">
      <h2 class="eyebrow">
        Caches · {caches.filter(({ found }) => found).length} of {caches.length} found
      </h2>
      <ul>
        {caches.map((cache, index) => (
          <li key={index} class={cache.found ? "found" : ""}>
            <b>{cache.name}</b> {whereabouts(cache)}
          </li>
        ))}
      </ul>
      {left.length > 0 && !game.view.progress?.result && (
        <p class="hint">Not yet searched: {listOf(left.map(({ id }) => forces.blockName(id)))}.</p>
      )}
    </section>
  );
}
