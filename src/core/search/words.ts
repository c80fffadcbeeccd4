import type { Game } from "../rules/game.ts";
import type { GameState } from "../rules/machine.ts";
import { licencesFor } from "../rules/priority.ts";
import { LOOP_TIMES } from "../rules/shortcut.ts";
import { type Choice, isObject, NOBODY, type Question, type Ref, slotOf, TAPPED, type Topic } from "../rules/state.ts";
import type { TreeNode } from "./detail.ts";
import type { Spot } from "./tree.ts";

// Choices and questions, in players' words.

export function nameOf(state: GameState, ref: Ref): string {
  if (ref === 0 || ref === 1) return ref === 0 ? "yourself" : "the opponent";
  if (isObject(ref)) return state.traits(ref).name;
  const item = state.stack.find((one) => one.ref === ref);
  return item ? `${nameOf(state, item.frame.source)}'s ability` : "an ability";
}

/** With whatever tells it from the others on offer. */
function described(state: GameState, ref: Ref, { values }: Question): string {
  const name = nameOf(state, ref);
  if (!isObject(ref)) return name;
  const { zone, flags } = state.object(ref);
  const { power, toughness } = state.traits(ref);
  if (state.controller(ref) === 1) return `their ${name}`;
  const namesakes = values.filter((other) => other !== ref && isObject(other) && nameOf(state, other) === name);
  const differs = (read: (other: Ref) => unknown): boolean => namesakes.some((other) => read(other) !== read(ref));
  if (differs((other) => state.object(other).zone)) return `${name} (${zone})`;
  if (differs((other) => state.traits(other).power)) return `${name} (${power}/${toughness})`;
  return differs((other) => state.object(other).flags & TAPPED)
    ? `${flags & TAPPED ? "tapped" : "untapped"} ${name}`
    : name;
}

const THINGS: Readonly<Partial<Record<Topic, readonly [some: string, none: string]>>> = {
  bottom: ["Put $ on the bottom", "Bottom no more"],
  target: ["Target $", "No more targets"],
  discard: ["Discard $", "Discard no more"],
  sacrifice: ["Sacrifice $", "Sacrifice no more"],
  search: ["Find $", "Find no more"],
  "put-away": ["Put $ away", "Keep the rest"],
  order: ["$ first", "Leave the rest"],
  "bottom-order": ["$ first", "Leave the rest"],
  payment: ["Use $", "Use no more"],
};

const ASKED: Readonly<Partial<Record<Topic, string>>> = {
  mulligan: "Keep this hand?",
  bottom: "Choose a card to put on the bottom",
  target: "Choose a target for $",
  discard: "Choose a card to discard",
  sacrifice: "Choose what to sacrifice",
  search: "Choose a card to find with $",
  order: "Choose an order",
  "bottom-order": "Choose an order for the bottom",
  mode: "Choose a mode for $",
  x: "Choose X for $",
  may: "$: yes or no?",
  "put-away": "Choose the cards that $ puts away",
  payment: "Choose how to pay",
  colour: "Choose a colour for $",
  type: "Choose a type for $",
  attack: "Attack with $?",
  divide: "Choose how much goes to $",
};

const filled = (pattern: string, name: string): string => pattern.replace("$", () => name);

export function askingWords(state: GameState): string | undefined {
  if (!state.asking) return undefined;
  const { question, action } = state.asking;
  if (action?.kind === "float" && question.answers === "things") return "Choose what to tap for mana";
  const source = question.source === NOBODY ? "the game" : nameOf(state, question.source);
  const life = question.topic === "may" && lifeAsked(state, question.source);
  if (life) return `Pay ${life} life for ${source}?`;
  if (question.topic === "may" && !action) return `Begin with ${source} in play?`;
  return filled(ASKED[question.topic] ?? "Make a choice for $", source);
}

type Words = Pick<TreeNode, "label" | "kind" | "card">;

function answerWords(state: GameState, question: Question, value: number): Words {
  const { topic, source, answers, labels } = question;
  const about = isObject(source) ? nameOf(state, source) : undefined;
  const answer = (label: string, card = about): Words => ({
    label,
    kind: topic === "payment" ? "mana" : "answer",
    card,
  });
  if (topic === "attack") {
    const target = value === 1 ? "" : ` at ${nameOf(state, value)}`;
    return {
      label: value === NOBODY ? `Hold ${about} back` : `Attack${target} with ${about}`,
      kind: "attack",
      card: about,
    };
  }
  if (answers === "numbers") return answer(topic === "x" ? `X = ${value}` : `${value} to ${nameOf(state, source)}`);
  if (answers === "options") {
    const label = (labels?.[value] ?? `${value}`).replaceAll("~", about ?? "it");
    if (state.asking?.action?.kind === "float")
      return answer(topic === "colour" ? `Add ${label}` : label.replace(/\.$/, ""));
    if (topic === "may") return answer(mayWords(state, source, value === 1));
    return answer(topic === "payment" ? `Pay with ${label}` : topic === "order" ? `Stack ${label}` : label);
  }
  const [some, none] = THINGS[topic] ?? ["Choose $", "Choose no more"];
  if (value === NOBODY) return answer(none);
  return answer(filled(some, described(state, value, question)), isObject(value) ? nameOf(state, value) : about);
}

/** The life that a land asks for as it enters. */
function lifeAsked(state: GameState, source: Ref): string | undefined {
  const offers = isObject(source) && state.object(source).zone === "battlefield" && !state.battlefield.includes(source);
  const [entering] = offers ? state.traits(source).abilities.of("entering") : [];
  return entering && /\bpay (\d+) life\b/.exec(entering.label())?.[1];
}

function mayWords(state: GameState, source: Ref, yes: boolean): string {
  const [name, life] = [nameOf(state, source), lifeAsked(state, source)];
  if (life) return yes ? `Pay ${life} life for ${name}` : `Pay no life for ${name}`;
  if (!state.asking?.action) return yes ? `Begin with ${name} in play` : `Keep ${name} in hand`;
  return `${yes ? "Yes" : "No"} to ${name}`;
}

function passWords({ state }: Spot, after: Spot | undefined): string {
  const top = state.stack.at(-1);
  if (top) return `Let ${nameOf(state, top.ref)} resolve`;
  if (state.active === 1) return after?.state.turn === state.turn ? "Pass priority" : "Go to your turn";
  if (state.step === "upkeep" || state.step === "draw")
    return state.step === "upkeep" && state.turn > 1 ? "Go to the draw step" : "Go to the main phase";
  const fights = state.step === "main1" && after?.sinceMain && after.state.turn === state.turn;
  if (fights || after?.state.asking?.question.topic === "attack") return "Go to combat";
  return state.step.startsWith("main") || state.step === "end" ? "End the turn" : "Pass priority";
}

/** `after` is absent where a card threw. */
export function choiceWords(spot: Spot, choice: Choice, after: Spot | undefined): Words {
  const { state } = spot;
  switch (choice.kind) {
    case "pass":
      return { label: passWords(spot, after), kind: "pass" };
    case "answer":
      return answerWords(state, state.asking?.question as Question, choice.value);
    case "float": {
      // With one source to choose from, nothing more is asked.
      const isUsed = (ref: Ref): boolean => after?.state.objects[slotOf(ref)] !== state.objects[slotOf(ref)];
      const isSoon = after?.state.turn === state.turn && after.state.asking?.question.answers !== "things";
      const used = isSoon ? (state.battlefield.find(isUsed) ?? after.state.asking?.question.source) : undefined;
      const card = used === undefined ? undefined : nameOf(state, used);
      return { label: card ? `Tap ${card} for mana` : "Float some mana", kind: "mana", card };
    }
    case "loop":
      return {
        label: `Tap and untap ${nameOf(state, choice.source)} ${LOOP_TIMES} times`,
        kind: "mana",
        card: nameOf(state, choice.source),
      };
    case "activate": {
      const { name, abilities } = state.traits(choice.source);
      const { keyword, label, speed } = abilities.activated[choice.ability];
      const several = abilities.activated.filter(({ production }) => !production).length > 1;
      const which = keyword
        ? ` (${keyword.replace("typecycling", "cycling")})`
        : several
          ? `: ${label().replaceAll("~", "it")}`
          : "";
      return { label: `Activate ${name}${which}`, kind: speed === "mana" ? "mana" : "ability", card: name };
    }
    default: {
      const { card } = state.object(choice.card);
      const face = card.faces[choice.face];
      const { label } = licencesFor(state as Game, 0, choice.card, face)[choice.way].way;
      const verb = choice.kind === "play" ? "Play" : "Cast";
      return {
        label: `${verb} ${face.name}${label ? ` (${label.replace("another way", "alternative cost")})` : ""}`,
        kind: choice.kind === "play" ? "land" : "spell",
        card: card.name,
      };
    }
  }
}
