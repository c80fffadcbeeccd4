import type { SpellEffect } from "../../../abilities/script/effect.ts";
import type { Filter, Things } from "../../../abilities/script/things.ts";
import { hasHead } from "../../../abilities/script/walk.ts";
import { canCast, cast, supposing } from "../../casting.ts";
import { chooseOption } from "../../choices.ts";
import type { Game } from "../../game.ts";
import { castableFaces } from "../../priority.ts";
import type { Read, Test } from "../../program.ts";
import { canBeCountered, copySpell } from "../../stack.ts";
import { type Frame, isObject, type Ref } from "../../state.ts";
import { LAND, type Traits } from "../../traits.ts";
import { move } from "../../zones.ts";
import { linkAmount, linkRead } from "../amounts.ts";
import { isOrigin, linkFilter } from "../filter.ts";
import { wayFor } from "../rules.ts";
import { CARDS, unsupported } from "../scope.ts";
import { linkThings } from "../things.ts";
import { type Primitives, recorder } from "./link.ts";

/** "A creature spell from your hand" is any card there, to be judged as a spell. True if any number may be cast in turn. */
function asCards(what: Things): [Things, several: boolean] {
  if (what.is !== "some" || !hasHead(what.what.any, "spell") || what.other || what.random) return [what, false];
  const after = what.what.after?.filter(isOrigin) ?? [];
  if (after.length === 0) return [what, false];
  const several = "any" in what.count && what.count.any === true;
  const cards: Filter = { any: [{ words: [{ has: "head", head: "card" }] }], after };
  return [{ is: "some", count: several ? { most: 1 } : what.count, what: cards }, several];
}

export const SPELL_EFFECTS: Primitives<SpellEffect> = {
  counter(scope, { what, exile }) {
    const things = linkThings(scope, what, ["stack"], {
      only: (game, _, ref) => game.stack.some((item) => item.ref === ref),
    });
    const record = recorder(scope, things, undefined);
    return {
      run(game, frame) {
        const refs = things.select(game, frame).filter((ref) => canBeCountered(game, ref));
        game.stack = game.stack.filter(({ ref }) => isObject(ref) || !refs.includes(ref));
        record(frame, refs.filter(isObject), move(game, refs.filter(isObject), exile ? "exile" : "graveyard"));
      },
    };
  },

  copy(scope, { what, per, retarget }) {
    if (hasHead(what, "ability", "card")) unsupported("copying anything but a spell");
    const [spells, times] = [linkRead(scope, what, ["stack"]), linkAmount(scope, per ?? 1)];
    if (what.is === "self" && scope.self.where[0] !== "stack") unsupported("copying a permanent as a spell");
    return {
      run(game, frame) {
        for (const spell of spells(game, frame)) {
          for (let left = times(game, frame); left > 0; left--) copySpell(game, spell, frame.actor, retarget === true);
        }
      },
    };
  },

  cast(scope, { what, free, mana, mark, exile, loose }) {
    const way = { ...wayFor(free, mana), mark: exile ? "banished" : mark, loose };
    const facesOf = (game: Game, frame: Frame, ref: Ref): Traits[] =>
      castableFaces(game.object(ref).card).filter(
        (face) =>
          (face.types & LAND) === 0 &&
          canCast(game, frame.actor, ref, face, way) &&
          // A description must fit the half or face that is cast (CR 601.3e).
          (what.is !== "some" || supposing(game, ref, face, frame.actor, () => fits(game, frame, ref))),
      );
    const [cards, several] = asCards(what);
    const things = linkThings(scope, cards, CARDS, {
      only: (game, frame, ref) => facesOf(game, frame, ref).length > 0,
    });
    const fits: Test = cards !== what && what.is === "some" ? linkFilter(scope, what.what).describes : things.has;
    if (things.antecedent.plural) unsupported("casting several cards");
    if (several) scope.doubt([things.antecedent]);
    const castOne: Read<boolean> = (game, frame) => {
      const [ref] = things.select(game, frame);
      if (ref === undefined) return false;
      const faces = facesOf(game, frame, ref);
      const face =
        faces[
          chooseOption(
            game,
            frame.actor,
            "mode",
            ref,
            faces.map(({ name }) => name),
          )
        ];
      cast(game, frame.actor, ref, face, way);
      return true;
    };
    return {
      can: (game, frame) => things.can(game, frame) && (!several || things.all(game, frame).length > 0),
      run(game, frame) {
        while (castOne(game, frame) && several);
      },
    };
  },
};
