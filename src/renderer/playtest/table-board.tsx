import { EyeOff, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { Side, ZoneShown } from "../../core/workshop/playtest/board.ts";
import { Badge } from "../components/badge.tsx";
import styles from "./table-board.module.css";

const FACE_DOWN_SHOWN = 5;

const STATUSES = {
  choosing: { tone: "accent", children: "To choose" },
  won: { tone: "good", icon: Trophy, children: "Wins" },
  out: { tone: "bad", children: "Out" },
} as const;

function Zone({ zone: { name, visible, count, cards } }: { readonly zone: ZoneShown }): ReactNode {
  const shown = visible === "none" ? cards.slice(0, FACE_DOWN_SHOWN) : cards;
  return (
    <div>
      <dt>
        {name} <span className={styles.count}>{count}</span>
        {visible === "none" && <EyeOff size={11} aria-label="Face down, from the top" />}
      </dt>
      <dd data-face-down={visible === "none"}>
        {shown.map((card, at) => (
          <span key={at} title={card.about} className={styles.card} data-changed={card.arrived}>
            {card.count > 1 && <span className={styles.count}>{card.count}× </span>}
            {card.name}
            {card.marks.length > 0 && <span className={styles.count}> ({card.marks.join(", ")})</span>}
          </span>
        ))}
        {shown.length < cards.length && <span className={styles.count}>…</span>}
      </dd>
    </div>
  );
}

/** Any Workshop game's table, with what the last choice changed outlined. */
export function TableBoard({ sides }: { readonly sides: readonly Side[] }): ReactNode {
  return sides.map(({ name, status, score, trackers, zones }) => (
    <section key={name} aria-label={name} className={styles.side}>
      <header>
        <h3>{name}</h3>
        {status && <Badge {...STATUSES[status]} />}
        {score !== null && <span className={styles.score}>Score {Number(score.toFixed(2))}</span>}
      </header>
      {trackers.length > 0 && (
        <ul className={styles.trackers}>
          {trackers.map((tracker, at) => (
            <li key={at} data-changed={tracker.change !== 0}>
              {tracker.name} <strong>{tracker.value}</strong>
              {tracker.change !== 0 && ` (${tracker.change > 0 ? "+" : "−"}${Math.abs(tracker.change)})`}
            </li>
          ))}
        </ul>
      )}
      <dl className={styles.zones}>
        {zones.map((zone, at) => (
          <Zone key={at} zone={zone} />
        ))}
      </dl>
    </section>
  ));
}
