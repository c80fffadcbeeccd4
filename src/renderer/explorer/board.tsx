import { Biohazard, Heart } from "lucide-react";
import type { ReactNode } from "react";
import type { CardView, PlayerView, View } from "../../core/rules/view.ts";
import { printCount } from "../../core/runs/figures.ts";
import { CardName } from "../cards/card-preview.tsx";
import { ManaCost } from "../components/mana.tsx";
import styles from "./board.module.css";
import { Cards } from "./board-cards.tsx";
import { cardChanges } from "./board-changes.ts";

export interface BoardProps {
  readonly view: View;
  /** What has changed since this position is marked. */
  readonly before?: View;
  /** The next cards of the viewer's library, top first, for a replay that may look. */
  readonly top?: readonly string[];
}

const isLand = ({ types }: CardView): boolean => types.some((type) => type.toLowerCase() === "land");

function Delta({ now, was = now }: { readonly now: number; readonly was?: number }): ReactNode {
  return now !== was && <span className={styles.delta}>{now > was ? `+${now - was}` : `−${was - now}`}</span>;
}

function Seat({
  name,
  player,
  was,
}: {
  readonly name: string;
  readonly player: PlayerView;
  readonly was?: PlayerView;
}): ReactNode {
  const { life, counters, mana, library } = player;
  const { poison = 0, ...others } = counters;
  return (
    <section className={styles.seat} aria-label={name}>
      <h3>{name}</h3>
      <p className={styles.life}>
        <Heart size={15} aria-label="Life" />
        <data value={life}>{`${life}`.replace("-", "−")}</data>
        <Delta now={life} was={was?.life} />
        {poison > 0 && (
          <>
            <Biohazard size={15} aria-label="Poison" />
            <data value={poison}>{poison}</data>
            <Delta now={poison} was={was && (was.counters.poison ?? 0)} />
          </>
        )}
      </p>
      <p className={styles.facts}>
        {[`${library.length} in library`, ...Object.entries(others).map(([kind, count]) => `${count} ${kind}`)].join(
          " · ",
        )}
      </p>
      {mana !== "" && (
        <p className={styles.facts}>
          Mana <ManaCost cost={mana.replace(/\{(.*?)\}|(\w)/g, "{$1$2}")} />
        </p>
      )}
    </section>
  );
}

function Zone({
  name,
  count,
  children,
}: {
  readonly name: string;
  readonly count?: number;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.zone} aria-label={name}>
      <h3>
        {name} {count !== undefined && <span>{count}</span>}
      </h3>
      {count !== 0 && children}
    </section>
  );
}

function Stack({ view: { stack, battlefield, viewer } }: { readonly view: View }): ReactNode {
  const nameOf = (ref: number): string | undefined => {
    if (ref === 0 || ref === 1) return ref === viewer ? "you" : "the opponent";
    return battlefield.find((card) => card.ref === ref)?.name ?? stack.find((item) => item.ref === ref)?.source.name;
  };
  return (
    <ol className={styles.stack}>
      {stack.toReversed().map(({ ref, kind, source, targets }) => (
        <li key={ref}>
          <CardName name={source.name} />
          <span>
            {kind !== "spell" && " ability"}
            {targets.length > 0 && ` → ${targets.map((target) => nameOf(target) ?? "a card").join(", ")}`}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** One position as its viewer sees it. */
export function Board({ view, before, top = [] }: BoardProps): ReactNode {
  const { viewer, players, battlefield, stack } = view;
  const [own, other] = [players[viewer], players[1 - viewer]];
  const changes = cardChanges(view, before);
  const mine = battlefield.filter(({ controller }) => controller === viewer);
  const theirs = battlefield.filter(({ controller }) => controller !== viewer);
  const theirSpells = theirs.filter((card) => !isLand(card));
  return (
    <div className={styles.board}>
      <div className={styles.seats}>
        <Seat name="You" player={own} was={before?.players[viewer]} />
        <Seat name="Opponent" player={other} was={before?.players[1 - viewer]} />
      </div>
      {theirSpells.length > 0 && (
        <Zone name="Opponent's battlefield">
          <Cards cards={theirSpells} changes={changes} size="full" inPlay />
          <p className={styles.facts}>And {printCount(theirs.length - theirSpells.length, "land")}</p>
        </Zone>
      )}
      {stack.length > 0 && (
        <Zone name="Stack" count={stack.length}>
          <Stack view={view} />
        </Zone>
      )}
      <Zone name="Battlefield" count={mine.length}>
        <Cards cards={mine.filter((card) => !isLand(card))} changes={changes} size="full" inPlay />
        <Cards cards={mine.filter(isLand)} changes={changes} size="slim" inPlay />
      </Zone>
      <Zone name="Hand" count={own.hand.length}>
        <Cards cards={own.hand} changes={changes} size="full" />
      </Zone>
      {(["graveyard", "exile", "command"] as const).map(
        (zone) =>
          (zone === "graveyard" || own[zone].length > 0) && (
            <Zone key={zone} name={ZONE_NAMES[zone]} count={own[zone].length}>
              <Cards cards={own[zone]} changes={changes} size="slim" />
            </Zone>
          ),
      )}
      {top.length > 0 && (
        <Zone name="Next in the library">
          <ol className={styles.top}>
            {[...top.entries()].map(([depth, name]) => (
              <li key={depth}>
                <CardName name={name} />
              </li>
            ))}
          </ol>
        </Zone>
      )}
    </div>
  );
}

const ZONE_NAMES = { graveyard: "Graveyard", exile: "Exile", command: "Command zone" };
