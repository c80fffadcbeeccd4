import { hasType } from "../../cards/card.ts";
import { symbolsOf } from "../../cards/mana-cost.ts";
import { type Compiled, dredgeNumber } from "../model/compile.ts";
import type { Piece } from "../model/model.ts";
import { fillsGraveyard } from "../model/reach.ts";
import { pricesMana } from "../model/soundness.ts";
import type { CastingReport, DeclaredCost, OddsReport, PolicyReport } from "../report.ts";

export type Policies = Pick<
  OddsReport,
  | "land_drop"
  | "casting"
  | "discard"
  | "dredge"
  | "assumed_tapped"
  | "declared_untapped"
  | "never_dredged"
  | "assumed_mana"
>;

const COST_REDUCERS = ["improvise", "affinity", "convoke", "delve"];

/** The report leaves a list out rather than print it empty. */
export function unlessEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}

function policy(prefer: readonly string[], unnamed: string, tie: string): PolicyReport {
  // biome-ignore lint/suspicious/noThenProperty: a key of the report, and a string.
  return { prefer, then: unnamed, tie_break: `Within one entry, ${tie}.` };
}

export function namesWhere({ model, draft }: Compiled, wanted: (piece: Piece, index: number) => unknown): string[] {
  return draft.names(draft.indices.filter((index) => wanted(model.pieces[index], index)));
}

export function policiesOf(compiled: Compiled): Policies {
  const { model, draft, lands } = compiled;
  const { land_drop, casting, discard, dredge } = draft.criteria;
  const priced = pricesMana(compiled);
  const read = (condition: string): readonly string[] | undefined =>
    unlessEmpty(namesWhere(compiled, ({ land }, piece) => priced && land && lands[piece]?.condition === condition));
  const remarks = model.pieces.flatMap(({ card, land }, piece) => {
    const reading = lands[piece]?.remark;
    return priced && land && reading ? [[card.name, reading] as const] : [];
  });
  const dredges = fillsGraveyard(model);
  const unnamedDiscards = "A forced discard takes unnamed cards last. A cost, or a discard of any number, never does.";
  return {
    land_drop:
      land_drop &&
      policy(land_drop.prefer, "Any other land is played last.", "a deeper look goes first, then deck order"),
    casting: casting && castingReport(compiled, casting.prefer),
    discard: discard && {
      ...policy(discard.prefer, unnamedDiscards, "each card is as likely to go"),
      at_random: "A discard at random ignores the list.",
    },
    dredge: dredge && policy(dredge.prefer, "No other card is dredged.", "cards go in deck order"),
    assumed_tapped: read("assumed-tapped"),
    declared_untapped: read("declared-untapped"),
    never_dredged: unlessEmpty(namesWhere(compiled, ({ card, dredge }) => dredges && dredgeNumber(card) > dredge)),
    assumed_mana: unlessEmpty([...new Map(remarks)].map(([card, reading]) => ({ card, reading }))),
  };
}

function castingReport(compiled: Compiled, prefer: readonly string[]): CastingReport {
  const { model, effects } = compiled;
  const cast = (wanted: (piece: Piece) => unknown): readonly string[] | undefined =>
    unlessEmpty(namesWhere(compiled, (piece) => piece.spell && !piece.spell.cycles && wanted(piece)));
  const costs = (trigger: "cast" | "cycle"): DeclaredCost[] =>
    effects.flatMap(({ effect: { match, cost, on }, pieces }) =>
      pieces.flatMap((piece) => {
        const { card, spell } = model.pieces[piece];
        const printed = card.faces[0].manaCost;
        return spell && cost && on === trigger ? [{ card: card.name, billed: cost, printed, effect: match }] : [];
      }),
    );
  const sources = model.pieces.flatMap(({ card, spell }) => {
    const source = spell?.source;
    return source
      ? [{ card: card.name, adds: source.amount, makes: symbolsOf(source.palette), waits: source.waits }]
      : [];
  });
  const hasLand = ({ card }: Piece): boolean => card.faces.some((face) => hasType(face, "Land"));
  return {
    ...policy(prefer, "No other spell is cast.", "the cheaper goes first, then deck order"),
    from_command_zone: cast(({ commander }) => commander),
    uncounted: cast((piece) => piece.card.produces.length > 0 && !piece.spell?.source && !hasLand(piece)),
    printed_cost: cast(({ card }) => card.keywords.some((keyword) => COST_REDUCERS.includes(keyword.toLowerCase()))),
    sources: unlessEmpty(sources),
    declared_costs: unlessEmpty(costs("cast")),
    cycled: unlessEmpty(costs("cycle")),
  };
}
