import { type ReactNode, useState } from "react";
import { type CardFigure, TIERS, tiersOf } from "../../core/limited/figures.ts";
import { FEWEST_GAMES, type LimitedReport } from "../../core/limited/report.ts";
import { printPercent } from "../../core/runs/figures.ts";
import { CardName } from "../cards/card-preview.tsx";
import { Muted, Panel, Row, Spacer } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { COLOUR_GROUPS, type ColourGroup, Colours, groupOf, RealSwitch, Sources } from "./figure-parts.tsx";
import styles from "./limited.module.css";
import { useFigures } from "./limited-queries.ts";

const SHOWN = [
  { id: "all", label: "All cards" },
  { id: "staples", label: "Commons and uncommons" },
] as const;

const MEANINGS = {
  A: "Far above the mean",
  B: "Above the mean",
  C: "Near the mean, or not clear of it",
  D: "Below the mean",
  F: "Far below the mean",
  unrated: `Fewer than ${FEWEST_GAMES} games`,
};

function Entry({ figure: { card, source, rate, games } }: { readonly figure: CardFigure }): ReactNode {
  const mark = source === "real" ? "real" : source === "guess" ? "guess" : card.status === "approximated" && "approx.";
  const isShown = rate !== null && (source === "guess" || games >= FEWEST_GAMES);
  return (
    <li>
      <CardName name={card.name} />
      <small>{[mark, isShown && printPercent(rate, 0)].filter(Boolean).join(" ")}</small>
    </li>
  );
}

export function TiersTab({ report }: { readonly report: LimitedReport }): ReactNode {
  const figures = useFigures(report);
  const [shown, setShown] = useState<"all" | "staples">("all");
  const tiers = tiersOf(figures, report.mean_gih_wr);
  const fits = ({ card }: CardFigure): boolean => shown === "all" || card.rarity.endsWith("common");
  return (
    <>
      <Row>
        <SegmentedControl label="Cards shown" options={SHOWN} value={shown} onChange={setShown} />
        <Spacer />
        <RealSwitch code={report.set} />
      </Row>
      <Sources report={report} figures={figures} />
      {[...TIERS, "unrated" as const].map((tier) => {
        const cards = tiers[tier].filter(fits);
        if (tier === "unrated" && cards.length === 0) return null;
        return (
          <Panel key={tier} title={tier === "unrated" ? "Unrated" : `Tier ${tier}`} description={MEANINGS[tier]}>
            {cards.length === 0 && <Muted>No card.</Muted>}
            <div className={styles.tier}>
              {(Object.keys(COLOUR_GROUPS) as ColourGroup[]).map((group) => {
                const own = cards.filter((figure) => groupOf(figure) === group);
                return (
                  own.length > 0 && (
                    <div key={group}>
                      <h3>
                        {group.length === 1 && <Colours letters={group} />} {COLOUR_GROUPS[group]}
                      </h3>
                      <ul>
                        {own.map((figure) => (
                          <Entry key={figure.card.name} figure={figure} />
                        ))}
                      </ul>
                    </div>
                  )
                );
              })}
            </div>
          </Panel>
        );
      })}
    </>
  );
}
