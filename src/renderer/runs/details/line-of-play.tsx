import { Route } from "lucide-react";
import type { ReactNode } from "react";
import { describeQuery } from "../../../core/odds/criteria/editing/picks.ts";
import type { CastingReport, DeclaredCost, EffectReport, OddsReport, PolicyReport } from "../../../core/odds/report.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { Badge } from "../../components/badge.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { ManaText } from "../../components/mana.tsx";
import { Chips } from "../../components/note-list.tsx";
import { Panel } from "../../components/page.tsx";
import { EmptyState } from "../../components/states.tsx";
import { Facts } from "../../components/table.tsx";
import styles from "./details.module.css";

const chips = (items?: readonly string[]): ReactNode =>
  items !== undefined && items.length > 0 && <Chips items={items} />;

export function LineOfPlay({ report }: { readonly report: OddsReport }): ReactNode {
  const { land_drop, casting, discard, dredge, effects } = report;
  const readings = {
    "Assumed tapped": chips(report.assumed_tapped),
    "Declared untapped": chips(report.declared_untapped),
    "Never dredged": chips(report.never_dredged),
    "Mana read as": chips(report.assumed_mana?.map(({ card, reading }) => `${card}: ${reading}`)),
  };
  const anyReadings = Object.values(readings).some(Boolean);
  if (!(land_drop || casting || discard || dredge || anyReadings || effects.length > 0)) {
    return (
      <EmptyState icon={Route} title="No line of play">
        This run declares no priorities, and no effect matches a card in the deck.
      </EmptyState>
    );
  }
  return (
    <>
      {land_drop && <Policy title="Land drop" policy={land_drop} />}
      {casting && <Policy title="Casting" policy={casting} more={castingFacts(casting)} />}
      {discard && <Policy title="Discard" policy={discard} more={{ "At random": discard.at_random }} />}
      {dredge && <Policy title="Dredge" policy={dredge} />}
      {effects.length > 0 && (
        <Panel title="Effects" description="Each one that matches a card in the deck.">
          <div className={styles.tree}>
            {[...effects.entries()].map(([key, effect]) => (
              <Effect key={key} effect={effect} />
            ))}
          </div>
        </Panel>
      )}
      {anyReadings && (
        <Panel title="How cards were read">
          <Facts facts={readings} />
        </Panel>
      )}
    </>
  );
}

interface PolicyProps {
  readonly title: string;
  readonly policy: PolicyReport;
  readonly more?: Record<string, ReactNode>;
}

function Policy({ title, policy, more }: PolicyProps): ReactNode {
  const order = <Priority queries={policy.prefer} />;
  return (
    <Panel title={title}>
      <Facts facts={{ "In this order": order, Then: policy.then, Ties: policy.tie_break, ...more }} />
    </Panel>
  );
}

export function Priority({ queries }: { readonly queries: readonly string[] }): ReactNode {
  return (
    <ol className={styles.priority}>
      {[...new Set(queries)].map((query) => (
        <li key={query}>{describeQuery(query) ?? <code>{query}</code>}</li>
      ))}
    </ol>
  );
}

function castingFacts(casting: CastingReport): Record<string, ReactNode> {
  const billed = ({ card, billed, printed }: DeclaredCost): string =>
    `${card}: ${billed}, printed ${printed || "with no cost"}`;
  const sources = casting.sources?.map(({ card, adds, makes, waits }) => {
    const colours = makes.map((mana) => `{${mana.replace(/[{}]/g, "")}}`).join("");
    return `${card}: ${adds} of ${colours}${waits > 0 ? `, after ${printCount(waits, "turn")}` : ""}`;
  });
  return {
    "Command zone": chips(casting.from_command_zone),
    "Mana sources": chips(sources),
    "Mana not counted": chips(casting.uncounted),
    "At the printed cost": chips(casting.printed_cost),
    "Declared costs": chips(casting.declared_costs?.map(billed)),
    Cycled: chips(casting.cycled?.map(billed)),
  };
}

function Effect({ effect }: { readonly effect: EffectReport }): ReactNode {
  const { match, on, source, cards, copies, live, assumes, unspent, ...keys } = effect;
  const does = Object.entries({ on, ...keys })
    .filter(([, value]) => value)
    .map(([key, value]) => `${key} = ${Array.isArray(value) ? value.join(", then ") : value}`);
  const summary = (
    <>
      {printCount(copies, "card")}
      <Badge tone={live ? "accent" : "neutral"}>{live ? "In play" : "Changes no answer"}</Badge>
    </>
  );
  return (
    <Disclosure title={<code>{match}</code>} summary={summary}>
      <Facts
        facts={{
          Does: chips(does),
          Cards: chips(cards),
          Assumes: assumes && <ManaText text={assumes} />,
          "Mana ignored": chips(unspent),
          "Declared in": source,
        }}
      />
    </Disclosure>
  );
}
