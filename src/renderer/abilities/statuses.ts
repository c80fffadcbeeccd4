import { Check, CircleSlash, EqualApproximately, type LucideIcon } from "lucide-react";
import type { Status } from "../../core/abilities/standing.ts";
import type { Tone } from "../components/badge.tsx";

interface StatusLook {
  readonly label: string;
  readonly tone: Tone;
  readonly icon: LucideIcon;
  readonly means: string;
  /** Introduces a card's `missing`. */
  readonly lead: string;
}

export const STATUSES: Readonly<Record<Status, StatusLook>> = {
  exact: { label: "Exact", tone: "good", icon: Check, means: "The rules engine plays every word.", lead: "" },
  approximated: {
    label: "Approximated",
    tone: "warn",
    icon: EqualApproximately,
    means: "The rules engine plays a weaker card.",
    lead: "Left out",
  },
  unsupported: {
    label: "Unsupported",
    tone: "bad",
    icon: CircleSlash,
    means: "The rules engine never casts or plays it.",
    lead: "It cannot follow",
  },
};

export const IN_ORDER: readonly Status[] = ["exact", "approximated", "unsupported"];

export const AUTHORS = {
  bundled: "Read from a bundled override.",
  user: "Read from your override: that it matches the card is your claim.",
} as const;

export const NOT_ODDS = "Odds does not use the rules engine.";
