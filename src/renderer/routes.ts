import { type ComponentType, lazy } from "react";

/** Loads a screen's code when it is first shown. */
export function lazyScreen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

/** Screens by path, and the first match wins. A screen reads its `:parameters` with wouter's `useParams`. */
export const ROUTES: Readonly<Record<string, ComponentType>> = {
  "/decks": lazyScreen(() => import("./decks/decks-screen.tsx"), "DecksScreen"),
  "/decks/new": lazyScreen(() => import("./decks/add-deck-screen.tsx"), "AddDeckScreen"),
  "/decks/:id/:tab?": lazyScreen(() => import("./decks/page/deck-screen.tsx"), "DeckScreen"),
  "/cards": lazyScreen(() => import("./cards/cards-screen.tsx"), "CardsScreen"),
  "/cards/:name": lazyScreen(() => import("./abilities/card-screen.tsx"), "CardScreen"),
  "/capabilities": lazyScreen(() => import("./abilities/capabilities-screen.tsx"), "CapabilitiesScreen"),
  "/batches/:id?": lazyScreen(() => import("./batches/batches-screen.tsx"), "BatchesScreen"),
  "/collection": lazyScreen(() => import("./collection/collection-screen.tsx"), "CollectionScreen"),
  "/scan": lazyScreen(() => import("./scan/scan-screen.tsx"), "ScanScreen"),
  "/limited/runs/:id/games/:game": lazyScreen(() => import("./limited/replay-screen.tsx"), "ReplayScreen"),
  "/limited/:set?/:tab?": lazyScreen(() => import("./limited/limited-screen.tsx"), "LimitedScreen"),
  "/workshop": lazyScreen(() => import("./workshop/workshop-screen.tsx"), "WorkshopScreen"),
  "/workshop/cards/:id?": lazyScreen(() => import("./custom-cards/custom-cards-screen.tsx"), "CustomCardsScreen"),
  "/workshop/games/:id/:step?": lazyScreen(() => import("./workshop/game-screen.tsx"), "GameScreen"),
  "/workshop/runs/:id/games/:game": lazyScreen(() => import("./playtest/replay-screen.tsx"), "ReplayScreen"),
  "/settings": lazyScreen(() => import("./settings/settings-screen.tsx"), "SettingsScreen"),
  "/runs": lazyScreen(() => import("./runs/runs-screen.tsx"), "RunsScreen"),
  "/runs/compare/:before/:after": lazyScreen(() => import("./runs/compare-screen.tsx"), "CompareScreen"),
  "/runs/:id/games/:game": lazyScreen(() => import("./search/game-screen.tsx"), "GameScreen"),
  "/runs/:id/:tab?": lazyScreen(() => import("./runs/run-screen.tsx"), "RunScreen"),
};
