import type { Ability } from "../../abilities/script/ability.ts";
import type { Effect } from "../../abilities/script/effect.ts";
import {
  type Bounds,
  forbids,
  hasHead,
  hasPart,
  hasStatus,
  type Node,
  nodesOf,
  partsOf,
} from "../../abilities/script/walk.ts";
import { homeZone } from "./activated.ts";
import { stepsOf } from "./effects/sentences.ts";
import { isOnce } from "./rules.ts";

// Shapes of script that would link, but that the engine would play otherwise than they are meant.

const UNDESCRIBED: Bounds = { descriptions: false };
const OWN_WORDS: Bounds = { descriptions: false, granted: false };

const saysThatMany = (script: unknown): boolean => hasPart(script, "of", ["that"], OWN_WORDS);

const isPermission = (effect: Effect): boolean => effect.do === "lasting" && effect.statement.says === "may-play";
const refersBack = (script: unknown): boolean => hasPart(script, "is", ["it", "them", "some-of-them"], OWN_WORDS);

const IN_COMBAT = ["attacks", "attacks-alone", "attacks-with", "blocked"] as const;
const PAYMENTS: readonly Effect["do"][] = ["pay", "pay-life", "spend"];

function speaksOfBeheld(steps: readonly unknown[]): boolean {
  const at = steps.findIndex((step) => partsOf(step, "do", ["composite"]).some(({ name }) => name === "behold"));
  return at >= 0 && refersBack(steps.slice(at + 1));
}

function doubtAboutEffect(effect: Effect): string | undefined {
  if (effect.do === "add" && effect.mana.length > 1 && effect.mana.some((one) => "per" in one))
    return "a choice of mana for each of several things";
  if (effect.do === "if" && effect.trailing && effect.condition.if !== "is" && isPermission(effect.effect))
    return "a condition that must hold when a card is played";
  if (effect.do === "lasting" && !effect.until && forbids(effect.statement, "be-regenerated"))
    return "a ban on regenerating that comes too late";
  if (effect.do === "may" && effect.effect.do === "later") return "a choice that is to be made later";
  if (effect.do === "as" && effect.effect.do === "may" && effect.who.is === "some" && hasHead(effect.who, "player"))
    return "an offer to each player in turn";
  if ((effect.do === "reveal" || effect.do === "look") && hasStatus(effect.what, "face-down"))
    return "a look at a card that is face down";
  if (
    effect.do === "create-copy" &&
    effect.of.is === "some" &&
    !isOnce(effect.of) &&
    !effect.of.other &&
    !effect.of.random
  )
    return "a copy of several things";
  if (effect.do === "cast" && effect.what.is === "some" && hasPart(effect.what, "is", ["target"]))
    return "a target among what may be cast";
  if (effect.do !== "sequence") return undefined;
  if (speaksOfBeheld(stepsOf(effect))) return "words about what was beheld";
  const steps = stepsOf(effect);
  if (new Set(steps.flatMap((step) => (step.do === "lasting" ? !step.until : []))).size > 1)
    return "a duration that may be meant for the whole sentence";
  if (steps.some((step, at) => step.do === "draw" && step.per && saysThatMany(steps.slice(at + 1))))
    return `"that many" of the cards drawn`;
  if (
    steps.some(
      (step, at) => step.do === "draw" && /^(reveal|discard)$/.test(steps[at + 1]?.do) && refersBack(steps[at + 1]),
    )
  )
    return "words about the cards drawn";
  if (steps.some((step, at) => step.do === "later" && refersBack(steps.slice(at + 1))))
    return "a delay that may be meant for the whole sentence";
  if (steps.some((step) => PAYMENTS.includes(step.do)) && steps[0].do === "choose")
    return "a payment that depends on a choice";
  return undefined;
}

/** "Twice that much" of what the replaced sentence never did would be nothing. */
function replacesItsAmount(sentences: readonly Effect[]): boolean {
  return sentences.some(
    (sentence, at) =>
      sentence.do === "if" && sentence.instead && saysThatMany(sentence) && !saysThatMany(sentences[at - 1]),
  );
}

function definesXLate(sentences: readonly Effect[]): boolean {
  const paid = sentences.findIndex(
    (one) => one.do !== "where" && partsOf(one, "do", ["pay"]).some(({ mana }) => mana.includes("{X}")),
  );
  if (paid < 0) return false;
  // Targets are chosen before anything is paid, unless they are a reflexive trigger's.
  const later = sentences.slice(paid + 1);
  const aimsByX = later[0]?.do !== "when-done" && hasPart(partsOf(later, "is", ["target", "any-target"]), "of", ["x"]);
  return aimsByX || hasPart(later, "do", ["where"]);
}

/** The stack alone knows whose an ability is. */
function asksWhoseAbilityWas(sentences: readonly Effect[]): boolean {
  const countered = sentences.findIndex((sentence) => sentence.do === "counter" && hasHead(sentence, "ability"));
  return countered >= 0 && hasPart(sentences.slice(countered + 1), "is", ["controller"], UNDESCRIBED);
}

/** What a new token usually does gain. */
const isHaste = ([one, ...rest]: readonly Ability[]): boolean =>
  rest.length === 0 && one.kind === "keywords" && one.keywords.map(({ name }) => name).join() === "haste";

/** "It has…" is part of the token, which a copy would have too (CR 111.3). "It gains…" is not, and both read alike. */
function mayDefineToken(sentences: readonly Effect[]): boolean {
  const givesText = (sentence: Effect): boolean =>
    sentence.do === "lasting" &&
    !sentence.until &&
    partsOf(sentence, "change", ["gains"]).some(({ abilities }) => !isHaste(abilities));
  return sentences.some(
    (sentence, at) => givesText(sentence) && hasPart(sentences[at - 1], "do", ["create"], OWN_WORDS),
  );
}

/** Mana that is one of a cost's options would be paid apart from the total cost (CR 601.2f). */
const offersMana = (cost: Node): boolean => cost.pay === "effect" && hasPart(cost, "do", ["pay"]);

/** The options of an additional cost that is mana or something else, which casting asks about before the total is fixed. */
export function optionsOf(script: Ability): readonly Effect[] | undefined {
  const [cost, ...rest] = script.kind === "extra-cost" && !script.optional ? script.cost : [];
  const isChoice = cost?.pay === "effect" && cost.effect.do === "either" && rest.length === 0 && offersMana(cost);
  return isChoice ? cost.effect.options : undefined;
}

/** "This spell can't be countered" would come too late if it were done as the spell resolves. */
function isAboutItself(node: Node, spell: Ability): boolean {
  return node.says === "changes" && (node.what as Node).is === "self" && nodesOf(spell, OWN_WORDS).includes(node);
}

export function doubtAbout(script: Ability): string | undefined {
  if (script.kind === "keywords") return undefined;
  if (
    hasPart(script, "do", ["extra-combat"]) &&
    !(script.kind === "triggered" && hasPart(script.when, "on", IN_COMBAT))
  )
    return "an additional combat after a phase that may be no combat";
  for (const node of nodesOf(script, UNDESCRIBED)) {
    const doubt = node.do !== undefined && doubtAboutEffect(node as Effect);
    if (doubt) return doubt;
    if (node.kind === "static" && homeZone(node)) return "a static ability that works outside the battlefield";
    if (script.kind === "spell" && isAboutItself(node, script)) return "a spell's static ability";
    if (node.sentences && replacesItsAmount(node.sentences as Effect[]))
      return `"that many" of something that is replaced`;
    if (node.sentences && asksWhoseAbilityWas(node.sentences as Effect[]))
      return "the controller of an ability that was countered";
    if (node.sentences && mayDefineToken(node.sentences as Effect[])) return "an ability that may be a token's own";
    if (node.sentences && definesXLate(node.sentences as Effect[]))
      return "an X that is needed before it is paid, or is defined again";
    if (Array.isArray(node.cost) && speaksOfBeheld(node.cost)) return "words about what was beheld";
    if (node.kind === "triggered" && hasPart(node.when, "has", ["greatest"]))
      return "a comparison with things that may have left too";
    if (node.is === "both" && (node.each as Node[]).filter(({ is }) => is === "some").length > 1)
      return "two choices that could fall on one thing";
    if (offersMana(node) && !optionsOf(script)) return "a cost that may or may not be mana";
  }
  return undefined;
}

/** A spell's paragraphs are played as one, which modes and reflexive triggers do not survive. */
export function doubtAboutJoining(scripts: readonly (Ability | undefined)[]): string | undefined {
  const texts = scripts.flatMap((script) => (script?.kind === "spell" ? script.text : []));
  if (texts.length < 2) return undefined;
  if (texts.some((text) => "modes" in text)) return "modes beside other instructions";
  const triggersEarly = hasPart(texts.slice(0, -1), "do", ["when-done"], OWN_WORDS);
  return triggersEarly ? "a reflexive trigger before other instructions" : undefined;
}
