import { expandAction } from "../definition/expand.ts";
import {
  type AbilityDefinition,
  DEFAULT_MAX_TURNS,
  type Entry,
  type GameDefinition,
  type Logic,
  listed,
  nameOf,
} from "../definition/schema.ts";
import { StepCompiler } from "./compile-steps.ts";
import { layOut, withId } from "./layout.ts";
import type { Ability, Action, Charge, Face, Formula, Layout, Offer, Phase, Rules } from "./rules.ts";

const NO_LIMIT = 2 ** 30;

/** `game` must have passed the check of its references. */
export function compileGame(game: GameDefinition): Rules {
  const layout = layOut(game);
  const compiler = new StepCompiler(layout);
  const faces = facesOf(layout, compiler);
  const actions = game.action.map((action, index) => actionOf(expandAction(action), index, faces, layout, compiler));
  const phases = game.phase.map((phase): Phase => {
    const allowed = (phase.actions ?? []).map((id) => withId(actions, id));
    return {
      name: nameOf(phase),
      if: compiler.optional(phase.if),
      steps: compiler.steps(phase.steps),
      automatic: allowed.filter(({ auto }) => auto),
      actions: allowed.filter(({ auto }) => !auto),
      limit: phase.limit ?? NO_LIMIT,
      must: phase.must ?? false,
    };
  });
  const { scoring, setup } = game;
  return {
    ...layout,
    players: game.players,
    maxTurns: game.max_turns ?? DEFAULT_MAX_TURNS,
    faces,
    actions,
    phases,
    endings: game.ending.map((ending) => ({
      id: ending.id,
      name: nameOf(ending),
      when: compiler.formula(ending.when),
      check: ending.check ?? "action",
      result: ending.result,
    })),
    ranking: (scoring ? [scoring.score, ...(scoring.ties ?? [])] : []).map((rule) => compiler.formula(rule)),
    lowestWins: scoring?.best === "lowest",
    setup: compiler.steps([...(setup?.steps ?? []), { do: "group", players: "all", steps: setup?.each_player }]),
  };
}

function chargesOf(cost: Readonly<Record<string, Logic>> = {}, layout: Layout, compiler: StepCompiler): Charge[] {
  return Object.entries(cost)
    .filter(([, amount]) => amount !== 0)
    .map(([id, amount]) => ({ tracker: withId(layout.trackers, id), amount: compiler.formula(amount) }));
}

/** Two charges on one tracker must be afforded together. */
function merged(charges: readonly Charge[]): Charge[] {
  const sum = (a: Formula, b: Formula): Formula => ({
    read: (table) => Number(a.read(table)) + Number(b.read(table)),
    fixed: undefined,
    size: a.size + b.size,
    secrets: [...a.secrets, ...b.secrets],
    blind: a.blind || b.blind,
  });
  return [...new Set(charges.map(({ tracker }) => tracker))].map((tracker) => ({
    tracker,
    amount: charges.flatMap((charge) => (charge.tracker === tracker ? [charge.amount] : [])).reduce(sum),
  }));
}

function tollOf(offers: readonly Offer[]): Charge[] {
  return (offers[0]?.cost ?? []).flatMap(({ tracker }) => {
    const charges = offers.flatMap(({ cost }) => cost.filter((one) => one.tracker === tracker && one.amount.fixed));
    if (tracker.scope === "card" || charges.length < offers.length) return [];
    return charges.reduce((least, one) => (Number(one.amount.fixed) < Number(least.amount.fixed) ? one : least));
  });
}

function facesOf(layout: Layout, compiler: StepCompiler): Face[] {
  const abilityOf = ({ on, text, if: guard, cost, repeatable = false, steps }: AbilityDefinition): Ability => ({
    on,
    text,
    if: compiler.optional(guard),
    cost: chargesOf(cost, layout, compiler),
    repeatable,
    steps: compiler.steps(steps),
  });
  const { game } = layout;
  const [types, behaviours] = [game.card_type, game.behaviour].map((entries) =>
    entries.map(({ id, abilities = [] }) => ({ id, abilities: abilities.map(abilityOf) })),
  );
  return game.card.map((entry, index) => ({
    index,
    name: nameOf(entry),
    entry,
    type: entry.type,
    abilities: [
      ...withId(types, entry.type).abilities,
      ...(entry.behaviours ?? []).flatMap((id) => withId(behaviours, id).abilities),
      ...(entry.abilities ?? []).map(abilityOf),
    ],
  }));
}

function actionOf(
  entry: Entry<"action">,
  index: number,
  faces: readonly Face[],
  layout: Layout,
  compiler: StepCompiler,
): Action {
  const flat = chargesOf(entry.cost, layout, compiler);
  const currency = listed(entry.currency);
  const action: Action = {
    index,
    id: entry.id,
    name: nameOf(entry),
    if: compiler.optional(entry.if),
    from: listed(entry.from).map((id) => withId(layout.zones, id)),
    of: entry.of ?? "me",
    where: compiler.optional(entry.where),
    limit: entry.limit ?? NO_LIMIT,
    auto: entry.auto ?? false,
    currency: currency.map((id) => withId(layout.trackers, id)),
    steps: compiler.steps(entry.steps),
    toll: [],
    offers: [],
  };
  const offersFor = ({ entry: card, abilities }: Face): Offer[] => {
    if (entry.type !== undefined && entry.type !== card.type) return [];
    const owed = currency.length === 0 ? {} : entry.price === undefined ? (card.cost ?? {}) : undefined;
    const price = typeof owed === "object" ? owed : { [currency[0]]: owed ?? (entry.price as Logic) };
    if (Object.keys(price).some((id) => !currency.includes(id))) return [];
    const cost = [...chargesOf(price, layout, compiler), ...flat];
    if (entry.ability === undefined) return [{ action, ability: undefined, bit: 0, cost: merged(cost) }];
    return abilities.flatMap((ability, at) =>
      ability.on === entry.ability
        ? [{ action, ability, bit: ability.repeatable ? 0 : 1 << at, cost: merged([...cost, ...ability.cost]) }]
        : [],
    );
  };
  if (action.from.length > 0) action.offers.push(...faces.map(offersFor));
  else action.offers.push([{ action, ability: undefined, bit: 0, cost: flat }]);
  action.toll.push(...tollOf(action.offers.flat()));
  return action;
}
