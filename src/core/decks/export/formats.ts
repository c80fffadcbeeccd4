export const EXPORT_FORMATS = {
  text: { label: "Plain text", extension: "txt", use: "Quantities and names, for any site" },
  arena: { label: "Arena", extension: "txt", use: "Copy it, and choose Import on Arena's Decks screen" },
  mtgo: { label: "MTGO", extension: "txt", use: "Save it, and choose Import in MTGO's Collection" },
  archidekt: { label: "Archidekt", extension: "txt", use: "With printings, finishes and categories" },
  cockatrice: { label: "Cockatrice", extension: "cod", use: "With printings and sideboard plans" },
  cardmarket: { label: "Cardmarket", extension: "txt", use: "Paste it into a wants list" },
  tts: { label: "Tabletop Simulator", extension: "json", use: "Save it in the game's Saved Objects folder" },
  toml: { label: "Foretell", extension: "deck.toml", use: "Everything, as a .deck.toml" },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export const EXPORT_FORMAT_IDS = Object.keys(EXPORT_FORMATS) as readonly ExportFormat[];
