import * as Pdf from "pdf-lib";
import type { Note } from "../note.ts";
import { CARD, type Font } from "./drawing.ts";
import { drawSide } from "./frame.ts";
import { PdfPainter } from "./pdf-painter.ts";
import { checkPrintable, PAPERS, type Paper, PER_PAGE, type Point, sheetOf } from "./sheet.ts";
import type { ProxyCard, Side } from "./side.ts";

const POINTS_PER_MM = 72 / 25.4;

/** A card's pictures as `data:` addresses: one for each side, or none. */
export type Pictured = readonly string[];

export interface PrintJob {
  readonly title: string;
  readonly proxies: readonly ProxyCard[];
  readonly paper: Paper;
}

/** What a host brings to printing. */
export interface Press {
  fontBytes(font: Font): Promise<Uint8Array>;
  /** An entry for each proxy of a real card, in order. Once it ends, the rest are drawn. */
  readonly pictures: AsyncIterator<Pictured>;
  jpegOf(address: string): Promise<Uint8Array>;
  /** A JPEG of a side whose letters the fonts lack, from a host that has other fonts. */
  photograph?(side: Side): Promise<Uint8Array>;
}

export interface Printed {
  readonly bytes: Uint8Array;
  readonly pages: number;
  /** A two-sided card counts twice. */
  readonly cards: number;
  /** How many of those are pictures. */
  readonly pictured: number;
  readonly notes: readonly Note[];
}

/** Nine cards to a page. A card's second side follows its first. `onDone` is told after each proxy, and may throw to stop. */
export async function printProxies(
  { title, proxies, paper }: PrintJob,
  press: Press,
  onDone?: (proxies: number) => unknown,
): Promise<Printed> {
  checkPrintable(proxies);
  const document = await Pdf.PDFDocument.create({ updateMetadata: false });
  document.setTitle(title);
  document.setCreator("Foretell");
  document.catalog.getOrCreateViewerPreferences().setPrintScaling(Pdf.PrintScaling.None);
  const painter = await PdfPainter.open(document, press.fontBytes);

  const [cut, unprintable] = [new Set<string>(), new Set<string>()];
  const draw = async (name: string, side: Side): Promise<Pdf.PDFRef> => {
    const drawing = drawSide(side, painter.measure);
    if (drawing.isCut) cut.add(name);
    if (painter.canPrint(drawing)) return painter.paint(drawing);
    if (press.photograph) return painter.picture(await press.photograph(side));
    unprintable.add(name);
    return painter.paint(drawing);
  };
  const forms: Pdf.PDFRef[] = [];
  let pictured = 0;
  for (const [at, proxy] of proxies.entries()) {
    const addresses: Pictured = (proxy.isReal && (await press.pictures.next()).value) || [];
    // A picture that arrived damaged gives way to a text card.
    const pictures = await Promise.all(addresses.map(async (one) => painter.picture(await press.jpegOf(one)))).catch(
      () => [],
    );
    const isPictured = pictures.length === proxy.sides.length;
    const sides = isPictured ? pictures : await Promise.all(proxy.sides.map((side) => draw(proxy.name, side)));
    if (isPictured) pictured += proxy.qty * sides.length;
    for (let copy = 0; copy < proxy.qty; copy++) forms.push(...sides);
    await onDone?.(at + 1);
  }
  for (let first = 0; first < forms.length; first += PER_PAGE) {
    addPage(document, forms.slice(first, first + PER_PAGE), paper, painter.captionFont);
  }

  const warning = (code: string, text: string, items: ReadonlySet<string>): Note[] =>
    items.size > 0 ? [{ code, level: "warning", text, items: [...items] }] : [];
  const notes = [
    ...warning("text-cut", "These have more text than a card can hold, and it is cut short:", cut),
    ...warning("missing-letters", "The font lacks some letters of these, which the app can print:", unprintable),
  ];
  return { bytes: await document.save(), pages: document.getPageCount(), cards: forms.length, pictured, notes };
}

function addPage(document: Pdf.PDFDocument, forms: readonly Pdf.PDFRef[], paper: Paper, font: Pdf.PDFFont): void {
  const { width, height } = PAPERS[paper];
  const { places, cutMarks, caption } = sheetOf(paper);
  const page = document.addPage([width * POINTS_PER_MM, height * POINTS_PER_MM]);
  const at = ([x, y]: Point): { x: number; y: number } => ({ x: x * POINTS_PER_MM, y: (height - y) * POINTS_PER_MM });
  forms.forEach((form, place) => {
    const { x, y } = at([places[place][0], places[place][1] + CARD.height]);
    page.pushOperators(
      Pdf.pushGraphicsState(),
      Pdf.concatTransformationMatrix(POINTS_PER_MM, 0, 0, POINTS_PER_MM, x, y),
      Pdf.drawObject(page.node.newXObject("card", form)),
      Pdf.popGraphicsState(),
    );
  });
  for (const [start, end] of cutMarks)
    page.drawLine({ start: at(start), end: at(end), thickness: 0.3, color: Pdf.grayscale(0.3) });
  page.drawText(`Print at 100%. A card is ${CARD.width} × ${CARD.height} mm.`, { ...at(caption), font, size: 6 });
}
