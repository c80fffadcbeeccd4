import { CircleSlash } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { ReadBack, ReadParagraph } from "../../core/abilities/standing.ts";
import type { Card } from "../../core/cards/card.ts";
import { ManaText } from "../components/mana.tsx";
import { Chips } from "../components/note-list.tsx";
import { Muted } from "../components/page.tsx";
import { Table } from "../components/table.tsx";
import styles from "./abilities.module.css";
import { Missing } from "./card-badge.tsx";

interface ParagraphsProps {
  readonly card: Card;
  readonly read: ReadBack;
  /** Names the text that was read. */
  readonly source: string;
}

/** Each paragraph beside its script, and then whatever is missing that is no paragraph. */
export function Paragraphs({ card, read: { standing, paragraphs }, source }: ParagraphsProps): ReactNode {
  const others = standing.missing.filter((missed) => !paragraphs.some(({ text, fault }) => fault && text === missed));
  return (
    <div className={styles.paragraphs}>
      <Table label="Script">
        <thead>
          <tr>
            <th>{source}</th>
            <th>Its script, read back</th>
          </tr>
        </thead>
        <tbody>
          {card.faces.map(({ name }, at) => {
            const own = paragraphs.filter(({ face }) => face === at);
            return (
              <Fragment key={at}>
                {card.faces.length > 1 && (
                  <tr>
                    <th colSpan={2}>
                      <strong>{name}</strong>
                    </th>
                  </tr>
                )}
                {own.map((paragraph, index) => (
                  <ParagraphRow key={index} {...paragraph} />
                ))}
                {own.length === 0 && (
                  <tr>
                    <td colSpan={2}>
                      <Muted>No rules text. It does only what its types do.</Muted>
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </Table>
      {others.length > 0 && (
        <div className={styles.others}>
          <h3>Missing</h3>
          <Missing missing={others} />
        </div>
      )}
    </div>
  );
}

function ParagraphRow({ text, script, fault, readings }: ReadParagraph): ReactNode {
  return (
    <tr>
      <td>
        <ManaText text={text.replaceAll(" •", "\n•")} />
      </td>
      <td>
        {script && (
          <p className={fault && styles.unplayed}>
            <ManaText text={script} />
          </p>
        )}
        {readings.length > 0 && <Chips label="Pronouns" items={readings} />}
        {fault && (
          <p className={styles.fault}>
            <CircleSlash size={13} aria-hidden />
            <span>
              <ManaText text={fault} />
            </span>
          </p>
        )}
      </td>
    </tr>
  );
}
