import { Bot } from "../../../../src/core/limited/play/bot.ts";
import { apply } from "../../../../src/core/rules/machine.ts";
import { TestGame } from "../../rules/game.ts";

export const creature = (name, size, text = "", cost = "{1}{G}") =>
  `${name} | ${cost} | Creature — Beast | ${size} | ${text}`;

export const BEAR = creature("Bear", "2/2");
export const OGRE = creature("Ogre", "3/3", "", "{2}{G}");
export const GIANT = creature("Giant", "5/5", "", "{4}{G}");
export const RAT = creature("Rat", "1/1", "", "{G}");
export const MURDER = "Slay | {1}{B} | Instant | | Destroy target creature.";
export const SHOCK = "Spark | {R} | Instant | | Spark deals 2 damage to any target.";
export const GROWTH = "Swell | {G} | Instant | | Target creature gets +3/+3 until end of turn.";
export const INSIGHT = "Insight | {1}{U} | Instant | | Draw two cards.";
export const DENIAL = "Denial | {1}{U} | Instant | | Counter target spell.";

/** A tiny game in which a bot plays seat 0, and the test plays the opponent. */
export class BotGame extends TestGame {
  bot = new Bot(0);

  setLife(mine, theirs) {
    this.state = this.state.fork([]);
    this.state.updatePlayer(0, { life: mine });
    this.state.updatePlayer(1, { life: theirs });
    return this;
  }

  /** Makes the bot's next choice, and gives it in words. */
  decide() {
    const { state, bot, question, decision } = this;
    const underWay = state.asking?.action && state.asking;
    const choice = question
      ? { kind: "answer", value: bot.answer(state, question, underWay) }
      : (bot.stops(state) && bot.play(state)) || { kind: "pass" };
    const words = this.options[decision.choices.findIndex((one) => JSON.stringify(one) === JSON.stringify(choice))];
    const fights = question?.topic === "attack" || question?.topic === "block";
    const subject = fights && this.nameOf(question.source);
    this.state = apply(state, choice);
    if (!fights || words === "none") return words;
    return question.topic === "attack" ? `attack with ${subject}` : `block ${subject} with ${words}`;
  }

  /**
   * What the bot does until that turn ends, with the step of each. The opponent takes each of `script` as soon as it
   * can in its own turn, and otherwise does nothing.
   */
  through(turn, ...script) {
    const log = [];
    while (!this.state.outcome && this.state.turn <= turn) {
      const { step, active } = this.state;
      if (this.decision.player === 0) {
        const words = this.decide();
        if (words !== "pass" && words !== "none") log.push(`${active === 0 ? "" : "their "}${step}: ${words}`);
      } else if (this.options.includes(script[0]) && (this.question || step === "main1")) this.choose(script.shift());
      else this.choose(this.question ? this.options.at(-1) : "pass");
    }
    if (script.length > 0 && !this.state.outcome) throw new Error(`The opponent never got to: ${script}`);
    return log;
  }
}
