import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CornerDownRight, FolderOpen, Info, Keyboard, type LucideIcon, Plus, Settings } from "lucide-react";
import { useState } from "react";
import { COMMANDS, type CommandId, SECTIONS } from "../../core/shell/commands.ts";
import { bestMatches } from "../../core/shell/matches.ts";
import { cardPath } from "../abilities/card-path.ts";
import { api } from "../api/client.ts";
import { deckPath } from "../decks/deck-actions.ts";
import { KINDS } from "../runs/kind-views.ts";
import { printFile, printStart } from "../runs/run-words.ts";
import { chooseTheme, THEMES } from "../theme/theme.ts";
import { ACTIONS, go } from "./commands.ts";
import { keysOf, sectionKeys } from "./platform.ts";
import { SECTION_ICONS } from "./section-icons.ts";

export interface Entry {
  readonly id: string;
  readonly label: string;
  /** Shown beside the label, and searched with it. */
  readonly detail?: string;
  readonly icon: LucideIcon;
  /** At the far side: its keys, or when a run began. */
  readonly aside?: string;
  run(): void;
}

const SHOWN = 40;
const RUNS_SHOWN = 5;
const CARDS_SHOWN = 6;

function command(id: CommandId, icon: LucideIcon): Entry {
  return { id, label: COMMANDS[id].label, icon, aside: keysOf(id), run: ACTIONS[id] };
}

function place(path: string, label: string, icon: LucideIcon, detail?: string): Entry {
  return { id: path, label, detail, icon, run: () => go(path) };
}

const FIXED: readonly Entry[] = [
  command("new-deck", Plus),
  command("open-deck", FolderOpen),
  ...SECTIONS.map(({ path, label }, at) => ({
    ...place(path, label, SECTION_ICONS[path]),
    aside: sectionKeys(`${at + 1}`),
  })),
  command("settings", Settings),
  ...THEMES.map(({ id, label, icon }) => ({ id, label: `${label} theme`, icon, run: () => chooseTheme(id) })),
  command("shortcuts", Keyboard),
  command("about", Info),
];

/** Read from the page, so that every screen's tabs are offered without its having to list them. */
function tabsInView(): Entry[] {
  return [...document.querySelectorAll<HTMLElement>("main [role=tab][aria-selected=false]")].map((tab) => ({
    id: tab.id,
    label: tab.firstChild?.textContent ?? "",
    detail: "Tab",
    icon: CornerDownRight,
    run: () => tab.click(),
  }));
}

/** What the palette offers for some typed words, best first. Cards come last, since they arrive last. */
export function useEntries(typed: string): Entry[] {
  const text = typed.trim();
  const [tabs] = useState(tabsInView);
  const decks = useQuery(api.decks.list.queryOptions()).data ?? [];
  const runs = useQuery(api.runs.list.queryOptions()).data ?? [];
  const input = { text, limit: CARDS_SHOWN };
  const cards = useQuery(
    api.cards.complete.queryOptions({ input, enabled: text.length > 1, placeholderData: keepPreviousData }),
  ).data;

  const ofDecks = decks.map(({ id, name, commanders }) =>
    place(deckPath(id), name, SECTION_ICONS["/decks"], ["Deck", ...commanders].join(" · ")),
  );
  const near = bestMatches([...tabs, ...FIXED, ...ofDecks], text).slice(0, SHOWN);
  if (text === "") return near;
  const ofRuns = runs.map((run) => {
    const detail = `${KINDS[run.kind]?.label ?? run.kind} run · ${printFile(run)}`;
    return { ...place(`/runs/${run.id}`, run.deckName, SECTION_ICONS["/runs"], detail), started: run };
  });
  const ofCards = (cards ?? []).map((name) => place(cardPath(name), name, SECTION_ICONS["/cards"], "Card"));
  return [
    ...near,
    ...bestMatches(ofRuns, text)
      .slice(0, RUNS_SHOWN)
      .map(({ started, ...entry }) => ({ ...entry, aside: printStart(started) })),
    // Those of the previous keystroke are still here, and Enter must not open one that no longer fits.
    ...bestMatches(ofCards, text),
  ];
}
