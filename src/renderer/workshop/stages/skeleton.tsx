import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { TRACKER_ROLES, ZONE_ROLES } from "../../../core/workshop/definition/schema.ts";
import { describeRule, nameIn } from "../../../core/workshop/editing/describe.ts";
import { capitalised } from "../../../core/workshop/editing/ids.ts";
import { newScore, newVariable } from "../../../core/workshop/editing/rules.ts";
import { Button } from "../../components/button.tsx";
import { Muted, Panel, Row } from "../../components/page.tsx";
import { Choice, ChoiceAt, optionsOf, wordOptions } from "../forms/choices.tsx";
import { EntryList, type EntryProps, useGoal } from "../forms/entry-list.tsx";
import { FlagAt, Line, NumberAt, Slot } from "../forms/fields.tsx";
import { Flaws } from "../forms/flaws.tsx";
import { useGameForm } from "../forms/form.ts";
import { RuleAt } from "../forms/rule.tsx";
import { Effects } from "./effects.tsx";

const SCOPES = { player: "Each player", shared: "Shared", card: "Each card" };
const SEEN_BY = { all: "Everyone", owner: "Its owner", none: "Nobody" };
const CHECKS = { action: "After each action", turn: "After each turn", round: "After each round" };
const RESULTS = { win: "That player wins", lose: "That player loses", score: "The best score wins", draw: "A draw" };
const ROLE = { label: "Role", none: "None", about: "Suggests what to bind it to, and never forbids anything." };
export const WORTH = { label: "Worth", placeholder: "auto", about: "What one point of it is worth to the greedy bot." };

const roles = (words: readonly string[]): ReturnType<typeof optionsOf> =>
  words.map((id) => ({ id, label: capitalised(id) }));

export function Skeleton(): ReactNode {
  const { game } = useGameForm();
  return (
    <>
      <EntryList
        kind="tracker"
        title="Trackers"
        description="Every number in the game: life, money, points."
        form={TrackerForm}
        summary={({ scope = "player", role, start = 0, resets }) => [
          SCOPES[scope],
          role,
          `starts at ${start}`,
          resets && "resets each turn",
        ]}
      />
      <EntryList
        kind="zone"
        title="Zones"
        description="Every place where cards can be."
        form={ZoneForm}
        summary={({ scope = "player", visible = "all", piles, refill, reshuffle_from }) => [
          SCOPES[scope],
          `seen by ${SEEN_BY[visible].toLowerCase()}`,
          piles && "in piles",
          refill && `refills to ${refill.size} from ${nameIn(game, "zone", refill.from)}`,
          reshuffle_from && `reshuffles from ${nameIn(game, "zone", reshuffle_from)}`,
        ]}
      />
      <EntryList
        kind="ending"
        title="Win conditions"
        description="When the game ends, and who wins it."
        form={EndingForm}
        summary={({ when, result }) => [RESULTS[result], describeRule(game, when)]}
      />
      <Scoring />
      <Effects />
    </>
  );
}

function TrackerForm({ path }: EntryProps<"tracker">): ReactNode {
  return (
    <Line>
      <ChoiceAt path={[...path, "scope"]} label="Kept for" options={wordOptions(SCOPES)} usual="player" />
      <ChoiceAt path={[...path, "role"]} {...ROLE} options={roles(TRACKER_ROLES)} />
      <NumberAt path={[...path, "start"]} label="Start" placeholder="0" />
      <NumberAt path={[...path, "min"]} label="Least" placeholder="0" />
      <NumberAt path={[...path, "max"]} label="Most" placeholder="any" />
      <NumberAt path={[...path, "worth"]} {...WORTH} />
      <FlagAt path={[...path, "resets"]} label="Resets each turn" />
    </Line>
  );
}

function ZoneForm({ entry, path }: EntryProps<"zone">): ReactNode {
  const { game, set } = useGameForm();
  const others = optionsOf(game.zone.filter(({ id }) => id !== entry.id));
  const refill = [...path, "refill"];
  return (
    <>
      <Line>
        <ChoiceAt path={[...path, "scope"]} label="Kept for" options={wordOptions(SCOPES).slice(0, 2)} usual="player" />
        <ChoiceAt path={[...path, "role"]} {...ROLE} options={roles(ZONE_ROLES)} />
        <ChoiceAt path={[...path, "visible"]} label="Seen by" options={wordOptions(SEEN_BY)} usual="all" />
        <FlagAt path={[...path, "piles"]} label="A pile for each card" />
      </Line>
      <Line>
        <ChoiceAt
          path={[...path, "reshuffle_from"]}
          label="When empty, reshuffles from"
          options={others}
          none="Nowhere"
        />
        <Slot label="Refills from" path={refill}>
          <Choice
            label="Refills from"
            options={others}
            none="Nowhere"
            value={entry.refill?.from}
            onChange={(from) => set(refill, from && { from, size: entry.refill?.size ?? 5 })}
          />
        </Slot>
        {entry.refill && <NumberAt path={[...refill, "size"]} label="Up to" />}
      </Line>
    </>
  );
}

function EndingForm({ entry, path }: EntryProps<"ending">): ReactNode {
  const { game, edit } = useGameForm();
  function choose(result?: string): void {
    const scoring = result === "score" && !game.scoring ? [{ set: ["scoring"], value: { score: newScore(game) } }] : [];
    edit({ set: [...path, "result"], value: result }, ...scoring);
  }
  return (
    <>
      <RuleAt path={[...path, "when"]} label="When" />
      <Line>
        <ChoiceAt path={[...path, "check"]} label="Checked" options={wordOptions(CHECKS)} usual="action" />
        <Slot
          label="Result"
          path={[...path, "result"]}
          about={'A win or a loss is tested for each player in turn, as "my".'}
        >
          <Choice label="Result" options={wordOptions(RESULTS)} value={entry.result} onChange={choose} />
        </Slot>
      </Line>
    </>
  );
}

function Scoring(): ReactNode {
  const { game, set } = useGameForm();
  const [ref] = useGoal<HTMLDivElement>(["scoring"]);
  const { scoring } = game;
  const ties = scoring?.ties ?? [];
  const action = scoring ? (
    <Button size="sm" variant="ghost" onPress={() => set(["scoring"], undefined)}>
      Remove scoring
    </Button>
  ) : (
    <Button size="sm" icon={Plus} onPress={() => set(["scoring"], { score: newScore(game) })}>
      Add scoring
    </Button>
  );
  return (
    <div ref={ref}>
      <Panel title="Scoring" description="For a game in which the best score wins." actions={action}>
        {scoring ? (
          <>
            <Line>
              <RuleAt path={["scoring", "score"]} label="Score" />
              <ChoiceAt
                path={["scoring", "best"]}
                label="Best"
                options={roles(["highest", "lowest"])}
                usual="highest"
              />
            </Line>
            {[...ties.keys()].map((at) => (
              <RuleAt
                key={at}
                path={["scoring", "ties", at]}
                label={`Tie-break ${at + 1}`}
                onRemove={() => set(["scoring", "ties", at], undefined)}
              />
            ))}
            <Row>
              <Button
                size="sm"
                variant="ghost"
                icon={Plus}
                onPress={() => set(["scoring", "ties", ties.length], newVariable(game))}
              >
                Add a tie-break
              </Button>
            </Row>
            <Flaws path={["scoring"]} />
          </>
        ) : (
          <Muted>None yet.</Muted>
        )}
      </Panel>
    </div>
  );
}
