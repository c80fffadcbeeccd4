import type { Finish } from "../../core/decks/deck.ts";
import type { Option } from "../components/select.tsx";

export const FINISHES: readonly Option<Finish>[] = [
  { id: "nonfoil", label: "Regular" },
  { id: "foil", label: "Foil" },
  { id: "etched", label: "Etched" },
];
