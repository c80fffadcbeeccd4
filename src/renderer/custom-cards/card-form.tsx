import type { ReactNode } from "react";
import { DEFAULT_SET, type LAYOUTS, RARITIES } from "../../core/custom-cards/schema.ts";
import { isTable, type Path, valueAt } from "../../core/toml/document.ts";
import { type Edit, editDocument } from "../../core/toml/edit.ts";
import { Select } from "../components/select.tsx";
import { TextField } from "../components/text-field.tsx";
import styles from "./custom-cards.module.css";

const ONE_FACE = "normal";
const LAYOUT_LABELS: Readonly<Record<(typeof LAYOUTS)[number] | typeof ONE_FACE, string>> = {
  normal: "None",
  transform: "Transforms",
  modal_dfc: "Either side is played",
  adventure: "Adventure",
  split: "Split card",
};
const LAYOUT_OPTIONS = Object.entries(LAYOUT_LABELS).map(([id, label]) => ({ id, label }));
const RARITY_OPTIONS = RARITIES.map((id) => ({ id, label: id[0].toUpperCase() + id.slice(1) }));
const STATS = [
  { key: "power", label: "Power", types: /creature|vehicle|spacecraft/i },
  { key: "toughness", label: "Toughness", types: /creature|vehicle|spacecraft/i },
  { key: "loyalty", label: "Loyalty", types: /planeswalker/i },
  { key: "defense", label: "Defense", types: /battle/i },
];
/** They stay in the file when they are empty, and so keep their place. */
const ALWAYS_WRITTEN = ["name", "cost", "type", "text"];

interface CardFormProps {
  readonly text: string;
  /** What `text` holds. */
  readonly tables: Record<string, unknown>;
  readonly onChange: (text: string) => void;
}

/** Each field edits one key of the file, and leaves its comments and layout as they were. */
export function CardForm({ text, tables, onChange }: CardFormProps): ReactNode {
  const edit = (...edits: readonly Edit[]): void => onChange(editDocument(text, edits));
  const written = (...path: Path): string => {
    const value = valueAt(tables, path);
    return Array.isArray(value) ? value.join(",") : isTable(value) ? "" : String(value ?? "");
  };
  const bound = (...path: Path): { value: string; onChange: (typed: string) => void } => ({
    value: written(...path),
    onChange: (typed) => edit({ set: path, value: valueFor(String(path.at(-1)), typed) }),
  });
  const face = (...table: Path): ReactNode => {
    const label = (words: string): string => (table.length > 0 ? `Second face's ${words.toLowerCase()}` : words);
    const stats = STATS.filter(({ key, types }) => types.test(written(...table, "type")) || written(...table, key));
    return (
      <>
        <div className={styles.fields}>
          <TextField
            label={label("Name")}
            className={styles.wide}
            autoFocus={table.length === 0 && !written("name")}
            {...bound(...table, "name")}
          />
          <TextField label={label("Mana cost")} placeholder="2RR or {W/U}" mono {...bound(...table, "cost")} />
        </div>
        <div className={styles.fields}>
          <TextField
            label={label("Type line")}
            className={styles.wide}
            placeholder="Creature - Elf Druid"
            {...bound(...table, "type")}
          />
          {stats.map(({ key, label: words }) => (
            <TextField key={key} label={label(words)} className={styles.narrow} {...bound(...table, key)} />
          ))}
        </div>
        <TextField
          label={label("Rules text")}
          description="In Oracle wording, one ability a line. ~ is the card, and {T} is the tap symbol."
          rows={4}
          {...bound(...table, "text")}
        />
        <TextField label={label("Flavour text")} {...bound(...table, "flavour")} />
      </>
    );
  };
  const setLayout = (layout: string): void => {
    const back = layout === ONE_FACE ? undefined : (tables.back ?? { name: "", cost: "", type: "", text: "" });
    edit({ set: ["layout"], value: back && layout }, { set: ["back"], value: back });
  };
  return (
    <>
      {face()}
      <div className={styles.fields}>
        <Select
          label="Rarity"
          options={RARITY_OPTIONS}
          value={written("rarity") || "common"}
          onChange={bound("rarity").onChange}
        />
        <TextField label="Set" placeholder={DEFAULT_SET} {...bound("set")} />
        <Select
          label="Second face"
          options={LAYOUT_OPTIONS}
          value={written("layout") || ONE_FACE}
          onChange={setLayout}
        />
      </div>
      <div className={styles.fields}>
        <TextField label="Colours" placeholder="The cost's" {...bound("colours")} />
        <TextField label="Tags, for otag:" className={styles.wide} placeholder="ramp, removal" {...bound("tags")} />
      </div>
      {isTable(tables.back) && face("back")}
    </>
  );
}

function valueFor(key: string, typed: string): unknown {
  if (ALWAYS_WRITTEN.includes(key)) return typed;
  if (typed === "") return undefined;
  if (key === "tags") return typed.split(",");
  return STATS.some((stat) => stat.key === key) && /^(0|-?[1-9]\d{0,2})$/.test(typed) ? Number(typed) : typed;
}
