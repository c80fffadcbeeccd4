import { ArrowRight, Crown, Ellipsis, Minus, Plus, Tags, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Card } from "../../../core/cards/card.ts";
import { MAX_COMMANDERS } from "../../../core/decks/commander.ts";
import { copies, type Entry, labelOf, PLACE_NAMES, type Place, placeOf } from "../../../core/decks/deck.ts";
import { labelsOf, printEdition } from "../../../core/decks/diff.ts";
import { changeLine, moveCards } from "../../../core/decks/edits.ts";
import type { ListedCard } from "../../../core/decks/review.ts";
import { NO_CATEGORY } from "../../../core/decks/stats.ts";
import { CardName } from "../../cards/card-preview.tsx";
import { Button } from "../../components/button.tsx";
import { classNames } from "../../components/class-names.ts";
import { ManaCost } from "../../components/mana.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import groupStyles from "../card-groups.module.css";
import { type Grouping, groupsOf } from "../card-groups.tsx";
import styles from "./card-editor.module.css";
import { type EditSession, edit } from "./edit-session.ts";
import { LineDialog } from "./line-dialog.tsx";

const BOARDS: readonly Place[] = ["in-deck", "sideboard", "maybeboard"];

interface CardLinesProps {
  readonly session: EditSession;
  /** One for each of the deck's lines. */
  readonly listed: readonly ListedCard[];
  readonly grouping: Grouping;
}

/** Unlike the List tab, this has a row for each line, so that each printing can be changed by itself. */
export function CardLines({ session, listed, grouping }: CardLinesProps): ReactNode {
  const [opened, setOpened] = useState<Entry>();
  const { entries } = session.deck;
  return (
    <div className={classNames(groupStyles.groups, styles.groups)}>
      {groupsOf(listed, grouping).map(({ name, cards, aside }) => {
        const byCategory = grouping === "category" && !aside && cards[0].place === "in-deck";
        const inGroup = (entry: Entry): boolean =>
          !byCategory || labelsOf(entry).includes(name) || (name === NO_CATEGORY && labelsOf(entry).length === 0);
        return (
          <section key={`${name} ${aside} ${cards[0].place}`} aria-label={name} className={groupStyles.group}>
            <h3>
              {name} <span className={groupStyles.count}>{copies(cards)}</span>
              {aside && <span className={groupStyles.aside}>not counted</span>}
            </h3>
            <ul>
              {cards.flatMap(({ name, place, card }) =>
                entries
                  .filter((entry) => labelOf(entry) === name && placeOf(entry) === place && inGroup(entry))
                  .map((line, nth) => ({ line, key: `${name} ${nth}` }))
                  .map(({ line, key }) => (
                    <Line key={key} session={session} line={line} card={card} onOpen={() => setOpened(line)} />
                  )),
              )}
            </ul>
          </section>
        );
      })}
      {opened && <LineDialog session={session} line={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

interface LineProps {
  readonly session: EditSession;
  readonly line: Entry;
  readonly card?: Card;
  readonly onOpen: () => void;
}

function Line({ session: { id, deck }, line, card, onOpen }: LineProps): ReactNode {
  const [name, place] = [labelOf(line), placeOf(line)];
  const count = (qty: number) => (): void => edit(id, (deck) => changeLine(deck, line, { qty }));
  const move = (qty: number, to: Place) => (): void => edit(id, (deck) => moveCards(deck, line, qty, to));
  const commanders = copies(deck.entries.filter((entry) => placeOf(entry) === "commander"));
  const small = { size: "sm", variant: "ghost", className: styles.step } as const;
  const moves = BOARDS.filter((to) => to !== place).flatMap((to) =>
    [...new Set([1, line.qty])].map((qty) => ({ to, qty })),
  );
  return (
    <li aria-label={name} className={styles.line}>
      <Button {...small} icon={Minus} aria-label={`One fewer ${name}`} onPress={count(line.qty - 1)} />
      <span className={styles.qty}>{line.qty}</span>
      <Button {...small} icon={Plus} aria-label={`One more ${name}`} onPress={count(line.qty + 1)} />
      <span className={styles.name}>
        {card ? <CardName name={name} /> : name}{" "}
        <span className={styles.detail}>{line.name && printEdition(line)}</span>
      </span>
      {card && <ManaCost cost={card.faces[0].manaCost} />}
      <Menu trigger={<Button {...small} icon={Ellipsis} aria-label={`Change ${name}`} />}>
        <MenuItem icon={Tags} onAction={onOpen}>
          Count, categories and printing…
        </MenuItem>
        {moves.map(({ to, qty }) => (
          <MenuItem key={`${to} ${qty}`} icon={ArrowRight} onAction={move(qty, to)}>
            {`Move ${line.qty === 1 ? "" : qty === 1 ? "one " : "all "}to the ${PLACE_NAMES[to].toLowerCase()}`}
          </MenuItem>
        ))}
        {place !== "commander" && (
          <MenuItem icon={Crown} isDisabled={commanders >= MAX_COMMANDERS} onAction={move(1, "commander")}>
            {commanders > 0 ? "Make a second commander" : "Make the commander"}
          </MenuItem>
        )}
        {place !== "companion" && card?.keywords.includes("Companion") && (
          <MenuItem icon={ArrowRight} onAction={move(1, "companion")}>
            Make the companion
          </MenuItem>
        )}
        <MenuItem icon={Trash2} danger onAction={count(0)}>
          Remove
        </MenuItem>
      </Menu>
    </li>
  );
}
