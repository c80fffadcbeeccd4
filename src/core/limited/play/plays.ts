import type { Game } from "../../rules/game.ts";
import { choicesAtPriority } from "../../rules/priority.ts";
import * as S from "../../rules/state.ts";
import { beforeLand, chooseLand } from "./lands.ts";
import { inMainPhase } from "./main-phase.ts";
import { momentFor } from "./moments.ts";
import { manaOf, type Option, optionsAmong, tried, WORTHWHILE } from "./options.ts";
import { MANA } from "./points.ts";
import * as R from "./roles.ts";
import { Trials } from "./trials.ts";

export type Play = Pick<Option, "choice" | "answers">;

/** While the turn goes on, the mana may still find a better use. */
const WORTH_RESPONDING = 0.4;

function inResponse(game: Game, me: S.Player, options: readonly Option[]): Option | undefined {
  const trials = new Trials(game, me);
  // Mana that is spent in one's own combat is missed in the main phase after it.
  const isWanted =
    game.active === me &&
    game.zone("hand", me).some((ref) => {
      const face = game.traits(ref);
      return face.cost && face.manaValue <= manaOf(game, me) && R.rolesOfFace(face) & R.SORCERY_SPEED;
    });
  let best: Option | undefined;
  let most = game.step === "end" ? WORTHWHILE : WORTH_RESPONDING;
  for (const guess of options) {
    const option = tried(game, me, trials, guess);
    const gain = option.gain - (isWanted ? option.mana * MANA * 1.5 : 0);
    if (gain > most) [best, most] = [option, gain];
  }
  return best;
}

/** What to do with priority. Nothing, to pass. */
export function choosePlay(game: Game, me: S.Player): Play | undefined {
  const choices = choicesAtPriority(game, me);
  if (choices.length === 1) return undefined;
  const land = chooseLand(game, me, choices);
  if (land) return { choice: beforeLand(game, me, choices) ?? land, answers: S.NONE };
  const moment = momentFor(game, me);
  const options = optionsAmong(game, me, choices).filter(({ roles }) => roles & moment);
  return moment & R.SORCERY_SPEED ? inMainPhase(game, me, options) : inResponse(game, me, options);
}
