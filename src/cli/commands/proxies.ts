import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { checkPrintable, PAPERS, type Paper } from "../../core/proxies/sheet.ts";
import { proxiesOf } from "../../core/proxies/side.ts";
import { Refusal } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import { openIndex } from "../../service/cards/card-index.ts";
import { Pictures } from "../../service/cards/pictures.ts";
import { Scryfall } from "../../service/cards/scryfall.ts";
import { openHome } from "../../service/home.ts";
import { picturesFor } from "../../service/proxies/print-pictures.ts";
import { type Printable, readProxies } from "../../service/proxies/read-proxies.ts";
import { putInPlace } from "../../service/put-in-place.ts";
import { printJson, showProgress, tell } from "../output.ts";
import { tellNotes } from "../tell-notes.ts";

interface Options {
  readonly output: string;
  readonly paper: Paper;
  readonly custom?: boolean;
  readonly sideboard: boolean;
  readonly basics: boolean;
  readonly pictures: boolean;
  readonly offline?: boolean;
  readonly index?: string;
}

async function print(files: readonly string[], options: Options): Promise<void> {
  const { output, paper, offline } = options;
  if (!/\.pdf$/i.test(output)) throw new Refusal({ file: output, cause: "The output's name must end in .pdf." });
  if (files.length === 0 && !options.custom) {
    throw new Refusal({
      cause: "There is nothing to print.",
      remedy: "Name a deck, a card or a game, or add --custom.",
    });
  }
  const home = openHome();
  const index = openIndex(home, options.index);
  const parts: Printable[] = [];
  for (const file of files) parts.push(await readProxies(file, index, options));
  if (options.custom) {
    if (index.faults.length > 0) throw new Refusal(...index.faults.flatMap(({ problems }) => problems));
    parts.push({
      title: "Custom cards",
      proxies: proxiesOf(index.custom.cards.map((card) => ({ card, qty: 1 }))),
      notes: [],
    });
  }
  const proxies = parts.flatMap((part) => part.proxies);
  checkPrintable(proxies);

  // Not at the top, since `--help` loads every command's file.
  const { printProxies } = await import("../../core/proxies/pdf.ts");
  const { nodePress } = await import("../../service/proxies/press.ts");
  const names = options.pictures ? proxies.flatMap(({ name, isReal }) => (isReal ? name : [])) : [];
  const pictures = picturesFor(names, index, new Pictures(join(home.folder, "pictures"), new Scryfall()), { offline });
  const title = parts.map((part) => part.title).join(", ");
  const printed = await printProxies({ title, proxies, paper }, nodePress(pictures), (done) =>
    showProgress(`Set ${done} of ${proxies.length} cards`),
  );
  showProgress("");
  putInPlace(output, (draft) => writeFileSync(draft, printed.bytes));

  const { pages, cards, pictured } = printed;
  const notes = [...parts.flatMap((part) => part.notes), ...printed.notes];
  printJson({ file: output, paper, pages, cards, pictures: pictured, notes });
  tellNotes(notes);
  tell(
    `${output}: ${printCount(cards, "card")} on ${printCount(pages, "page")}, ${pictured} with a picture. Print it at 100%.`,
  );
}

export function define(command: Command): void {
  command
    .description("print a deck, custom cards or a Workshop game as a PDF, at 63 × 88 mm with cut marks")
    .argument("[file...]", "deck lists, .card.toml files or .game.toml files")
    .requiredOption("-o, --output <file>", "the PDF to write")
    .addOption(
      new Option("--paper <size>", "the paper").choices(Object.keys(PAPERS)).argParser(paperNamed).default("a4"),
    )
    .option("--custom", "also print one of each of your custom cards")
    .option("--no-sideboard", "leave out a deck's sideboard")
    .option("--no-basics", "leave out a deck's basic lands")
    .option("--no-pictures", "draw every card as text, which saves ink")
    .option("--offline", "use only the pictures that are cached")
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)")
    .action(print);
}

function paperNamed(name: string): string {
  if (Object.hasOwn(PAPERS, name.toLowerCase())) return name.toLowerCase();
  throw new InvalidArgumentError("Give a4 or letter.");
}
