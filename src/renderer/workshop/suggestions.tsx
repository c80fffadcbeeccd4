import { Lightbulb, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Offer, suggestionsFor } from "../../core/workshop/editing/bind.ts";
import { capitalised } from "../../core/workshop/editing/ids.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Tooltip } from "../components/tooltip.tsx";
import { useGameForm } from "./forms/form.ts";
import { describeBinding, enableOffer } from "./forms/presets.tsx";
import styles from "./workshop.module.css";

const keyOf = ({ kind, preset }: Offer): string => `${capitalised(preset.id)} ${kind}`;

/** Offers the presets that the game has come to suit since it was opened. */
export function Suggestions(): ReactNode {
  const form = useGameForm();
  const { game } = form;
  const offers = suggestionsFor(game);
  const [known, setKnown] = useState(() => offers.map(keyOf));
  const fresh = offers.filter((offer) => !known.includes(keyOf(offer)));
  if (fresh.length === 0) return null;
  return (
    <section aria-label="Suggestions" className={styles.suggestions}>
      <Lightbulb size={15} aria-hidden />
      <div>
        <p role="status">Now possible. Enable:</p>
        {fresh.map((offer) => (
          <Tooltip
            key={keyOf(offer)}
            content={`${offer.preset.about} ${capitalised(describeBinding(game, offer.kind, { preset: offer.preset.id, bind: offer.bind }))}.`}
          >
            <Button size="sm" onPress={() => enableOffer(form, offer)}>
              {keyOf(offer)}
            </Button>
          </Tooltip>
        ))}
      </div>
      <IconButton size="sm" icon={X} label="Not now" onPress={() => setKnown([...known, ...fresh.map(keyOf)])} />
    </section>
  );
}
