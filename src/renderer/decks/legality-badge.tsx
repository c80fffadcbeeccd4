import { Check, CircleHelp, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Legality } from "../../core/decks/legality.ts";
import { printCount } from "../../core/runs/figures.ts";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Popover } from "../components/menu.tsx";
import { Chips } from "../components/note-list.tsx";
import { Muted } from "../components/page.tsx";
import styles from "./decks.module.css";

export function LegalityBadge({ legality }: { readonly legality: Legality | undefined }): ReactNode {
  if (!legality) return null;
  const { format, breaches, unchecked } = legality;
  const badge =
    breaches.length > 0 ? (
      <Badge tone="warn" icon={TriangleAlert}>
        {printCount(breaches.length, `${format} problem`)}
      </Badge>
    ) : (
      <Badge icon={unchecked.length > 0 ? CircleHelp : Check}>
        {unchecked.length > 0 ? "Partly checked" : `Legal in ${format}`}
      </Badge>
    );
  const trigger = (
    <Button size="sm" variant="ghost" className={styles.badgeButton}>
      {badge}
    </Button>
  );
  return (
    <Popover label="Legality" trigger={trigger}>
      <div className={styles.legality}>
        {breaches.map(({ text, cards }) => (
          <div key={text}>
            <p>{text}</p>
            {cards.length > 0 && <Chips items={cards} />}
          </div>
        ))}
        {unchecked.length > 0 && <p>Not checked, since the card index lacks it: {unchecked.join(", ")}.</p>}
        <Muted>
          Size, copies, bans and colour identity, as of the last card download. Partners and a companion's condition are
          not checked. No run is ever blocked.
        </Muted>
      </div>
    </Popover>
  );
}
