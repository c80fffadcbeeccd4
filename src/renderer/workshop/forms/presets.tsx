import { Check, Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { Path } from "../../../core/toml/document.ts";
import { ACTION_PRESETS, EFFECT_PRESETS, presetOf } from "../../../core/workshop/definition/presets.ts";
import type { Entry, GameDefinition } from "../../../core/workshop/definition/schema.ts";
import { isRequired } from "../../../core/workshop/definition/signatures.ts";
import { enable, type Offer, offersOf, type PresetKind } from "../../../core/workshop/editing/bind.ts";
import { nameIn } from "../../../core/workshop/editing/describe.ts";
import { capitalised } from "../../../core/workshop/editing/ids.ts";
import { Badge } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { Panel } from "../../components/page.tsx";
import { Choice } from "./choices.tsx";
import { Slot } from "./fields.tsx";
import { type GameForm, useGameForm } from "./form.ts";
import styles from "./forms.module.css";
import { Arguments } from "./steps.tsx";

type Bound = Entry<PresetKind>;

const PRESETS = { action: ACTION_PRESETS, effect: EFFECT_PRESETS };

/** Such as "from Deck, to Hand". */
export function describeBinding(
  game: GameDefinition,
  kind: PresetKind,
  { preset, bind = {} }: Pick<Bound, "preset" | "bind">,
): string {
  const params = presetOf<Offer["preset"]>(PRESETS[kind], preset)?.params ?? [];
  const words = params.flatMap(({ id, kind: of }) => {
    const list = of.startsWith("zone") ? "zone" : of.startsWith("tracker") ? "tracker" : undefined;
    if (!list || bind[id] === undefined) return [];
    const names = [bind[id]]
      .flat()
      .map((one) => nameIn(game, list, one))
      .join(" or ");
    return id === "tracker" ? names : `${id} ${names}`;
  });
  return words.join(", ");
}

export function enableOffer({ game, change, goTo }: GameForm, offer: Offer): void {
  if (change((draft) => enable(draft, offer))) goTo([offer.kind, game[offer.kind].length]);
}

/** The presets of one kind, each with what it would be bound to or with what it lacks. */
export function Catalogue({ kind }: { readonly kind: PresetKind }): ReactNode {
  const form = useGameForm();
  return (
    <Panel
      flush
      title={`Ready-made ${kind}s`}
      description="Enabling one binds it to this game's zones and trackers, which you can then change."
    >
      <ul className={styles.catalogue}>
        {offersOf(form.game, kind).map((offer) => {
          const { preset, bind, lacks, isEnabled, isSuggested } = offer;
          const name = capitalised(preset.id);
          return (
            <li key={name} aria-label={name} data-greyed={lacks !== undefined || undefined}>
              <div>
                <h3>
                  {name}
                  {isSuggested && (
                    <Badge tone="accent" icon={Lightbulb}>
                      Suggested
                    </Badge>
                  )}
                  {isEnabled && <Badge icon={Check}>In use</Badge>}
                </h3>
                <p>{preset.about}</p>
                <p>{lacks ?? capitalised(describeBinding(form.game, kind, { preset: preset.id, bind }))}</p>
              </div>
              <Button
                size="sm"
                aria-label={`Enable ${name}`}
                isDisabled={lacks !== undefined}
                onPress={() => enableOffer(form, offer)}
              >
                Enable
              </Button>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

interface BindingsProps {
  readonly kind: PresetKind;
  readonly entry: Bound;
  readonly path: Path;
}

/** An entry's preset, and what its parameters are bound to. */
export function Bindings({ kind, entry, path }: BindingsProps): ReactNode {
  const { game, edit } = useGameForm();
  const offers = offersOf(game, kind);
  const preset = offers.find((offer) => offer.preset.id === entry.preset)?.preset;
  const options = offers
    .filter((offer) => !offer.lacks || offer.preset === preset)
    .map(({ preset: { id, about } }) => ({ id, label: capitalised(id), description: about }));
  function choose(id?: string): void {
    const bind = offers.find((offer) => offer.preset.id === id)?.bind;
    // An effect has either a preset or its own steps.
    const own = kind === "effect" && (id ? { params: undefined, steps: undefined } : { steps: entry.steps ?? [] });
    edit(...Object.entries({ preset: id, bind, ...own }).map(([key, value]) => ({ set: [...path, key], value })));
  }
  // An effect may leave any of them to the steps that use it.
  const params = (preset?.params ?? []).map((one) =>
    kind === "effect" && isRequired(one) ? { ...one, optional: true } : one,
  );
  return (
    <Arguments path={[...path, "bind"]} params={params} ownKeys={[]} more="Bind more">
      <Slot label="Preset" path={[...path, "preset"]} about={preset?.about}>
        <Choice label="Preset" options={options} none="None" value={entry.preset} onChange={choose} />
      </Slot>
    </Arguments>
  );
}
