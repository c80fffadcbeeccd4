import type { Command } from "commander";
import { Recogniser } from "../../core/scan/recogniser.ts";
import { type Candidate, isConfident, type Sighting } from "../../core/scan/sighting.ts";
import { type CardIndex, openIndex } from "../../service/cards/card-index.ts";
import { openHome } from "../../service/home.ts";
import { loadEngine } from "../../service/scan/engine.ts";
import { checkPictureFile, readPicture } from "../../service/scan/picture-file.ts";
import { printingsOf } from "../../service/scan/printings.ts";
import { titleListOf } from "../../service/scan/title-list.ts";
import { printJson, showProgress, tell } from "../output.ts";

interface Named extends Candidate {
  readonly set?: string;
  readonly number?: string;
  readonly printing_guessed?: boolean;
}

interface ImageReport {
  readonly file: string;
  readonly cards: readonly Named[];
  readonly doubtful: readonly { readonly candidates: readonly Candidate[] }[];
}

export function define(command: Command): void {
  command
    .description("name the cards in photos")
    .argument("<image...>", "JPEG or PNG files")
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)")
    .action(async (files: string[], options: { index?: string }) => {
      // A bad last file should not be found a minute in.
      files.forEach(checkPictureFile);
      const index = openIndex(openHome(), options.index);
      if (index.isStarter) tell("Only the starter cards can be named. `foretell sync` fetches the rest.");
      const recogniser = new Recogniser(await loadEngine(), titleListOf(index));
      const hasChoice = (name: string): boolean => index.printings(name).length > 1;
      const images: ImageReport[] = [];
      for (const file of files) {
        showProgress(`Reading ${images.length + 1} of ${files.length}`);
        const { sightings } = await recogniser.recognise(readPicture(file), "photo", hasChoice);
        const report = reportOf(file, sightings, index);
        images.push(report);
        showProgress("");
        tell(printReport(report));
      }
      printJson({ images });
    });
}

const rounded = ({ name, confidence }: Candidate): Candidate => ({
  name,
  confidence: Math.floor(confidence * 1000) / 1000,
});

function reportOf(file: string, sightings: readonly Sighting[], index: CardIndex): ImageReport {
  const cards = sightings.filter(isConfident).map(({ candidates: [best], footer }): Named => {
    const { picked } = printingsOf(index, best.name, footer);
    return { ...rounded(best), set: picked?.set, number: picked?.number, printing_guessed: picked?.guessed };
  });
  const doubtful = sightings.filter((seen) => !isConfident(seen));
  return { file, cards, doubtful: doubtful.map(({ candidates }) => ({ candidates: candidates.map(rounded) })) };
}

function printReport({ file, cards, doubtful }: ImageReport): string {
  const lines = [
    ...cards.map(({ name, set, number, printing_guessed }) =>
      set ? `${name} (${set.toUpperCase()}) ${number}${printing_guessed ? ", the printing a guess" : ""}` : name,
    ),
    ...doubtful.map(({ candidates }) => `Not sure: ${candidates.map(({ name }) => name).join(" or ")}`),
  ];
  return [file, ...(lines.length > 0 ? lines : ["No card could be read."])].join("\n  ");
}
