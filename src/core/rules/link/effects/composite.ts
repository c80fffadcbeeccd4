import { parseAbility } from "../../../abilities/compile.ts";
import { COMPOSITES } from "../../../abilities/glossary/composites.ts";
import type { Effect } from "../../../abilities/script/effect.ts";
import { emit, eventOf } from "../../events.ts";
import type { Game } from "../../game.ts";
import type { Action, Read } from "../../program.ts";
import type { Frame, Ref } from "../../state.ts";
import { bind, follow } from "../../state.ts";
import { linkAmount, linkRead } from "../amounts.ts";
import type { Antecedent } from "../scope.ts";
import { IN_PLAY, type Scope, unsupported } from "../scope.ts";
import { linkEffect } from "./index.ts";
import { linkSentences } from "./sentences.ts";

const meanings = new Map<string, readonly Effect[]>();

/** A composite's meaning, read once. */
function sentencesOf(means: string): readonly Effect[] {
  const known = meanings.get(means);
  if (known) return known;
  const { ability } = parseAbility(means, "spell");
  if (ability?.kind !== "spell" || "modes" in ability.text) throw new Error(`"${means}" cannot be read.`);
  meanings.set(means, ability.text.sentences);
  return ability.text.sentences;
}

/** Lets later words say "that land" or "the amassed Army". Returns how to carry it out of the composite's own frame. */
function leaving(scope: Scope, inner: Scope, noun: string): (game: Game, own: Frame, frame: Frame) => void {
  const made = inner.antecedents.findLast(({ where }) => where[0] === "battlefield") as Antecedent;
  const { at, read } = scope.slot();
  const done = noun === "Army" ? "amassed" : undefined;
  scope.mention({
    said: `the ${noun} that it left`,
    read,
    where: IN_PLAY,
    plural: false,
    nouns: [noun],
    done,
    unspoken: true,
  });
  return (game, own, frame) =>
    void bind(
      frame,
      at,
      made.read(game, own).map((ref) => follow(own, ref)),
    );
}

export function linkComposite(
  scope: Scope,
  { name, count, what, type = "", times }: Extract<Effect, { do: "composite" }>,
): Action {
  const { means, byPermanent, byOwner, isCost, leaves } =
    COMPOSITES.find((one) => one.name === name) ?? unsupported(`no composite is called ${name}`);
  const subjects = what && linkRead(scope, what, IN_PLAY);
  const [amount, repeats] = [linkAmount(scope, count ?? 1), linkAmount(scope, times ?? 1)];
  const [fixed, inner, targets] = [scope.register(), scope.apart(), scope.targets?.length];
  inner.x = fixed.read;
  inner.targets = scope.targets;
  inner.isCost = scope.isCost;
  if (subjects) inner.mention({ said: "it", read: (_, { each }) => [each], where: IN_PLAY, plural: false, nouns: [] });
  const sentences = sentencesOf(means.replaceAll("TYPE", type));
  const { run, can }: Action = isCost ? linkEffect(inner, sentences[0]) : { run: linkSentences(inner, sentences) };
  if (times !== undefined && (isCost || scope.targets?.length !== targets))
    unsupported("a cost or a target that is repeated");
  const carry = leaves && times === undefined ? leaving(scope, inner, leaves) : undefined;

  const frameOf = (game: Game, frame: Frame, each: Ref): Frame => {
    const player = byPermanent ? game.controller(each) : byOwner ? game.object(each).owner : frame.actor;
    const own = { ...frame, each, you: player, actor: player };
    fixed.set(own, amount(game, frame));
    return own;
  };
  const once: Read<void> = (game, frame) => {
    for (const each of subjects ? subjects(game, frame) : [frame.actor]) {
      const own = frameOf(game, frame, each);
      // To scry 0 is not to scry (CR 701.22b).
      if (means.startsWith("Look") && fixed.read(game, own) === 0) continue;
      run(game, own);
      carry?.(game, own, frame);
      emit(game, eventOf("does", own.you, each, undefined, 1, name));
    }
  };
  return {
    can: can && ((game, frame) => can(game, frameOf(game, frame, frame.actor))),
    run(game, frame) {
      for (let left = repeats(game, frame); left > 0; left--) once(game, frame);
    },
  };
}
