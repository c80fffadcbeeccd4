import type { Card } from "../cards/card.ts";
import { modelCard, type Paragraph, type Status } from "../rules/link/card.ts";
import { printAbility } from "./compile.ts";
import type { Author, Wording } from "./overrides.ts";

export type { Status };

/** A paragraph that is not played, with `~` for the card so that cards which share it can be counted together. */
export interface Unread {
  readonly text: string;
  readonly fault: string;
}

/** How well a card is modelled. Plain data, and small enough to keep for every card. */
export interface Standing {
  readonly status: Status;
  /** Absent when the card's own text was read. */
  readonly override?: Author;
  /** What is left out, or what keeps it from being played. */
  readonly missing: readonly string[];
  readonly unread: readonly Unread[];
  /** Why an override for it is not used. */
  readonly warnings: readonly string[];
}

export interface ReadParagraph {
  readonly face: number;
  readonly text: string;
  /** Its script as English. Absent when the grammar could not read it. */
  readonly script?: string;
  readonly fault?: string;
  readonly readings: readonly string[];
}

export interface ReadBack {
  readonly standing: Standing;
  readonly paragraphs: readonly ReadParagraph[];
}

type Authored = Wording & { readonly author: Author };

function compile(card: Card, override?: Authored): { standing: Standing; paragraphs: readonly Paragraph[] } {
  const { status, missing, paragraphs } = modelCard(card, override?.texts);
  const omitted = override?.leavesOut ?? [];
  const standing: Standing = {
    status: status === "exact" && omitted.length > 0 ? "approximated" : status,
    override: override?.author,
    missing: [...missing, ...omitted],
    unread: paragraphs.flatMap(({ face, text, fault }) =>
      fault ? { text: text.replaceAll(card.faces[face].name, "~"), fault } : [],
    ),
    warnings: [],
  };
  return { standing, paragraphs };
}

export function standingOf(card: Card, override?: Authored): Standing {
  return compile(card, override).standing;
}

/** Inside quotation marks `~` is whatever has the quoted ability, and not the card that grants it. */
function withName(words: string, name: string): string {
  const parts = words.split('"').map((part, at) => part.split("~").join(at % 2 === 0 ? name : "this object"));
  return parts.join('"').replaceAll('"this object', '"This object');
}

export function readBack(card: Card, override?: Authored): ReadBack {
  const { standing, paragraphs } = compile(card, override);
  return {
    standing,
    paragraphs: paragraphs.map(({ face, text, script, setting, fault, readings }) => {
      const named = (words: string): string => withName(words, card.faces[face].name);
      return {
        face,
        text,
        script: script && named(printAbility(script, setting)),
        fault: fault?.split("~").join(card.faces[face].name),
        readings: readings().map(named),
      };
    }),
  };
}
