import { modelCard } from "../../../src/core/rules/link/card.ts";
import { apply, decisions, newGame } from "../../../src/core/rules/machine.ts";
import { licencesFor } from "../../../src/core/rules/priority.ts";
import { isPlayer, NOBODY } from "../../../src/core/rules/state.ts";
import { viewOf } from "../../../src/core/rules/view.ts";

/** A card from `Name | cost | type line | power/toughness or loyalty | text`. Later parts may be left off. */
export function card(line: string) {
  const faces = line.split(" // ").map((face) => {
    const [name, manaCost, typeLine, size = "", ...text] = face.split("|").map((part) => part.trim());
    const [power, toughness] = size.split("/");
    const stats = toughness ? { power, toughness } : { loyalty: size || undefined };
    return { name, manaCost, typeLine, text: text.join("\n"), ...stats };
  });
  const symbols = faces[0].manaCost.match(/\{.*?\}/g) ?? [];
  const colours = [..."WUBRG"].filter((colour) => faces[0].manaCost.includes(colour));
  const manaValue = symbols.reduce(
    (sum, symbol) => sum + (symbol === "{X}" ? 0 : Number.parseInt(symbol.slice(1), 10) || +(symbol !== "{0}")),
    0,
  );
  const name = faces.map((face) => face.name).join(" // ");
  return {
    name,
    layout: layoutOf(faces),
    faces,
    manaValue,
    colours,
    identity: colours,
    produces: [],
    keywords: [],
    tags: [],
    legalities: {},
  };
}

function layoutOf([front, back]) {
  if (!back) return "normal";
  if (/Adventure|Omen/.test(back.typeLine)) return "adventure";
  if (front.text.includes("prepared")) return "prepare";
  if (!back.manaCost && !back.typeLine.includes("Land")) return "transform";
  return [front, back].every(({ typeLine }) => /Instant|Sorcery|Room/.test(typeLine)) ? "split" : "modal_dfc";
}

const BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest"];

const models = new Map();

/** From a line for `card`, a basic land's name, or a card record. A count may go in front: `3 Forest`. */
export function modelled(entry) {
  if (typeof entry !== "string") return modelCard(entry);
  const line = entry.replace(/^\d+ /, "");
  if (!models.has(line)) {
    const record = card(BASICS.includes(line) ? `${line} | | Basic Land — ${line}` : line);
    models.set(line, { ...modelCard(record), record });
  }
  return models.get(line);
}

function definitions(entries = []) {
  return entries.flatMap((entry) => {
    const { definition, status, paragraphs, missing } = modelled(entry);
    if (status !== "exact")
      throw new Error(`${definition.name} is ${status}: ${missing} ${paragraphs.flatMap(({ fault }) => fault ?? [])}`);
    return Array(Number(/^\d+(?= )/.exec(entry)?.[0] ?? 1)).fill(definition);
  });
}

/** A tiny game, in your first main phase. Libraries are in the order given, over ten Plains. You are player 0. */
export class TestGame {
  state;

  constructor(you = {}, them = {}, setup = {}) {
    const seats = [you, them].map((seat) => ({
      ...Object.fromEntries(Object.entries(seat).map(([zone, entries]) => [zone, definitions(entries)])),
      library: definitions([...(seat.library ?? []), "10 Plains"]),
    }));
    this.state = newGame({ seats, seed: 1, stacked: true, ...setup });
    if (!this.question && this.state.stack.length === 0) this.until("main1");
  }

  get decision() {
    return decisions(this.state);
  }

  get question() {
    return this.state.asking?.question;
  }

  get view() {
    return viewOf(this.state, 0);
  }

  nameOf(ref) {
    if (ref === NOBODY) return "none";
    if (isPlayer(ref)) return ref === 0 ? "you" : "them";
    return ref < 0
      ? `${this.nameOf(this.state.stack.find((item) => item.ref === ref).frame.source)} ability`
      : this.state.traits(ref).name;
  }

  /** What can be chosen now, in the words that `choose` takes: `cast Opt`, `cast Opt: flashback`, `activate Sol Ring 2`. */
  get options(): string[] {
    const { question } = this;
    return (this.decision?.choices ?? []).map((choice) => {
      if (choice.kind === "answer") {
        return question.answers === "things"
          ? this.nameOf(choice.value)
          : `${question.labels?.[choice.value] ?? choice.value}`;
      }
      if (choice.kind === "activate")
        return `activate ${this.nameOf(choice.source)}${choice.ability > 0 ? ` ${choice.ability + 1}` : ""}`;
      if (!("card" in choice)) return "source" in choice ? `${choice.kind} ${this.nameOf(choice.source)}` : choice.kind;
      const face = this.state.object(choice.card).card.faces[choice.face];
      const { label } = licencesFor(this.state, this.state.priority, choice.card, face)[choice.way].way;
      return `${choice.kind} ${face.name}${label ? `: ${label}` : ""}`;
    });
  }

  /** Makes each choice in turn. The start of a label will do. */
  choose(...wanted) {
    for (const words of wanted.map(String)) {
      const { options } = this;
      const at = options.includes(words)
        ? options.indexOf(words)
        : options.findIndex((option) => option.startsWith(words));
      if (at < 0) throw new Error(`"${words}" is not among: ${options.join(" | ")}`);
      this.state = apply(this.state, this.decision.choices[at]);
    }
    return this;
  }

  /** Passes until the stack is empty, giving these answers as they are asked for. */
  resolve(...answers) {
    return this.passWhile(() => this.state.stack.length > 0, answers);
  }

  /** Takes an action and lets it resolve. */
  do(action, ...answers) {
    return this.choose(action).resolve(...answers);
  }

  /** Passes until that step next begins. Attacks and blocks that are not answered are declined. */
  until(step, ...answers) {
    const [turn, start] = [this.state.turn, this.state.step];
    return this.passWhile(() => this.state.step !== step || (start === step && this.state.turn === turn), answers);
  }

  /** Passes, giving these answers, until a question on that topic is left open. */
  passUntilAsked(topic, ...answers) {
    while (answers.length > 0 || this.question?.topic !== topic) {
      if (this.state.outcome) throw new Error(`Never asked to ${topic}`);
      this.choose(this.question ? (answers.shift() ?? "none") : "pass");
    }
    return this;
  }

  passWhile(going, [...answers]) {
    while (!this.state.outcome && (this.question || going())) {
      const fights = ["attack", "block"].includes(this.question?.topic);
      if (this.question && answers.length === 0 && !fights)
        throw new Error(`Asked to ${this.question.topic}: ${this.options.join(" | ")}`);
      this.choose(this.question ? (answers.shift() ?? "none") : "pass");
    }
    if (answers.length > 0) throw new Error(`Never asked for: ${answers}`);
    return this;
  }

  /** The names in a zone: a library from the top, and anything else sorted. */
  names(zone, player = 0): string[] {
    const refs = this.state.zone(zone, player).filter((ref) => this.state.controller(ref) === player);
    const names = refs.map((ref) => this.nameOf(ref));
    return zone === "library" ? names.reverse() : names.sort();
  }

  permanent(name) {
    return this.view.battlefield.find((one) => one.name === name);
  }

  size(name): string {
    const { power, toughness } = this.permanent(name);
    return `${power}/${toughness}`;
  }

  get life(): number[] {
    return this.state.players.map(({ life }) => life);
  }
}
