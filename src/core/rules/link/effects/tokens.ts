import { TOKENS } from "../../../abilities/glossary/composites.ts";
import type { Statement } from "../../../abilities/script/ability.ts";
import type { Amount } from "../../../abilities/script/amount.ts";
import type { Token, TokenEffect } from "../../../abilities/script/effect.ts";
import type { Things } from "../../../abilities/script/things.ts";
import { paletteOf } from "../../../cards/mana-cost.ts";
import { emit, eventOf, replace, together } from "../../events.ts";
import type { Game } from "../../game.ts";
import type { Action, Definition, Read } from "../../program.ts";
import * as S from "../../state.ts";
import { Abilities, ARTIFACT, BLANK, CREATURE, LEGENDARY, PERMANENT, type Traits } from "../../traits.ts";
import { type Arrival, conjure, move } from "../../zones.ts";
import { landAbilities, linkGranted, linkMeaning } from "../abilities.ts";
import { linkAmount, linkRead } from "../amounts.ts";
import { linkChanges, typesOf } from "../changes.ts";
import { IN_PLAY, type Scope, unsupported } from "../scope.ts";
import { linkThings } from "../things.ts";
import type { Primitives } from "./link.ts";

/** The card that makes a token answers for what it recalls. */
const RECALLS_NOTHING: Definition["recalls"] = new Set();

export const tokenOf = (face: Traits): Definition => ({
  name: face.name,
  layout: "token",
  faces: [face],
  resting: face,
  identity: face.colours,
  blank: false,
  recalls: RECALLS_NOTHING,
});

function linkToken(
  scope: Scope,
  { power, toughness, colours, words, abilities = [], name, legendary }: Token,
): Read<Traits> {
  const { types, subtypes } = typesOf(words);
  const predefined =
    types === 0 ? (TOKENS[subtypes.join()] ?? unsupported(`no token is called ${subtypes.join(" ")}`)) : undefined;
  if (((types & CREATURE) !== 0) !== (power !== undefined) && !subtypes.includes("Vehicle"))
    unsupported("a token whose power and type disagree");
  const linked = new Abilities([
    ...(predefined ? linkMeaning(scope.card, predefined) : landAbilities(subtypes)),
    ...linkGranted(scope.card, abilities, true),
  ]);
  const face = {
    ...BLANK,
    name: name ?? `${subtypes.join(" ")} Token`,
    types: (types || ARTIFACT) | (legendary ? LEGENDARY : 0),
    subtypes,
    colours: paletteOf([...(colours ?? [])]),
    abilities: linked,
  };
  const [strength, stamina] = [linkAmount(scope, power ?? 0), linkAmount(scope, toughness ?? 0)];
  return (game, frame) => ({ ...face, power: strength(game, frame), toughness: stamina(game, frame) });
}

function linkCreation(
  scope: Scope,
  count: Amount,
  per: Amount | undefined,
  faces: Read<Traits[]>,
  arrival: Read<Arrival>,
  nouns: readonly string[],
): Action {
  const [amount, made] = [scope.aside(() => linkAmount(scope, count, per)), scope.slot()];
  scope.mention({
    said: "the tokens made",
    read: made.read,
    where: IN_PLAY,
    plural: count !== 1 || per !== undefined,
    nouns: ["token", ...nouns],
  });
  return {
    run: (game, frame) =>
      void S.bind(
        frame,
        made.at,
        faces(game, frame).flatMap((face) =>
          create(game, frame.actor, face, amount(game, frame), arrival(game, frame)),
        ),
      ),
  };
}

function create(game: Game, player: S.Player, face: Traits, count: number, arrival: Arrival): S.Ref[] {
  const event = eventOf("creates", player, S.NOBODY, S.NOBODY, (face.types & PERMANENT) === 0 ? 0 : count);
  replace(game, event, player);
  const card = tokenOf(face);
  return together(game, () => {
    const conjured = Array.from({ length: Math.min(event.amount, S.SLOTS) }, () =>
      conjure(game, card, face, player, S.TOKEN),
    );
    const tokens = move(game, conjured, "battlefield", arrival).filter((ref) => ref !== S.NOBODY);
    for (const ref of tokens) emit(game, eventOf("creates", player, ref));
    return tokens;
  });
}

/** "Except it has haste" changes the copiable values themselves (CR 707.9b). */
function linkException(
  scope: Scope,
  except: Statement | undefined,
): (game: Game, frame: S.Frame, face: Traits) => Traits {
  if (!except) return (_game, _, face) => face;
  if (except.says !== "changes" || !["it", "they", "that"].includes(except.what.is) || except.also)
    unsupported("an exception that is not about the copy");
  const { changes, rules } = linkChanges(scope.apart(), except.changes, undefined, (read) => read);
  if (rules.length > 0) unsupported("an exception that is no characteristic");
  return (game, frame, face) => changes.reduce((traits, { apply }) => apply(game, frame, traits), face);
}

function linkOriginals(scope: Scope, of: Things): Read<Traits[]> {
  const refs = of.is === "some" ? linkThings(scope, of, IN_PLAY).select : linkRead(scope, of);
  return (game, frame) =>
    refs(game, frame).flatMap((ref) =>
      game.object(ref).card.blank ? [] : (game.object(ref).copiable ?? game.object(ref).face),
    );
}

export const TOKEN_EFFECTS: Primitives<TokenEffect> = {
  create(scope, { count, token, per, attachedTo }) {
    const bearers = attachedTo && linkThings(scope, attachedTo, IN_PLAY);
    const face = linkToken(scope, token);
    const nouns = (token.words ?? []).flatMap((word) => ("name" in word ? word.name : []));
    const { tapped, attacking } = token;
    const action = linkCreation(
      scope,
      count,
      per,
      (game, frame) => [face(game, frame)],
      (game, frame) => ({
        flags: tapped && S.TAPPED,
        attacking,
        attachedTo: bearers && (bearers.select(game, frame)[0] ?? S.NOBODY),
      }),
      nouns,
    );
    if (bearers) scope.mention(bearers.antecedent);
    return action;
  },

  "create-copy"(scope, { count, of, tapped, except }) {
    const [originals, alter] = [linkOriginals(scope, of), linkException(scope, except)];
    const faces: Read<Traits[]> = (game, frame) => originals(game, frame).map((face) => alter(game, frame, face));
    return linkCreation(scope, count, undefined, faces, () => ({ flags: tapped && S.TAPPED }), []);
  },

  "become-copy"(scope, { of, except }) {
    const [originals, alter] = [linkOriginals(scope, of), linkException(scope, except)];
    return {
      run: (game, frame) =>
        void originals(game, frame).map((face) => game.update(frame.source, { face: alter(game, frame, face) })),
    };
  },
};
