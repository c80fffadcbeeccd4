import { decodePDFRawStream, PDFDocument, PDFName } from "pdf-lib";

const MM = 25.4 / 72;
const tidy = (mm: number) => Math.round(mm * 100) / 100;

/** Each page's size, and where its cards and lines really are, in millimetres from the bottom left. */
export async function readPdf(bytes: Uint8Array) {
  const document = await PDFDocument.load(Uint8Array.from(bytes));
  const pages = document.getPages().map((page) => {
    const [Contents, XObject] = [page.node.Contents(), page.node.Resources().lookup(PDFName.of("XObject"))];
    const streams = Contents.asArray().map((ref) => decodePDFRawStream(document.context.lookup(ref)).decode());
    const content = Buffer.concat(streams).toString("latin1");
    const cards = [...content.matchAll(/(\S+) 0 0 (\S+) (\S+) (\S+) cm\n\/(\S+) Do/g)].map(
      ([, across, up, x, y, name]) => {
        const { dict } = XObject.lookup(PDFName.of(name));
        const { width, height } = dict.lookup(PDFName.of("BBox")).asRectangle();
        const isPicture = dict.lookup(PDFName.of("Resources")).has(PDFName.of("XObject"));
        return {
          x: tidy(x * MM),
          y: tidy(y * MM),
          size: [tidy(width * across * MM), tidy(height * up * MM)],
          isPicture,
        };
      },
    );
    const lines = [...content.matchAll(/(\S+) (\S+) m\n(\S+) (\S+) l/g)].map((ends) =>
      ends.slice(1).map((end) => tidy(end * MM)),
    );
    return { size: [tidy(page.getWidth() * MM), tidy(page.getHeight() * MM)], cards, lines };
  });
  return { title: document.getTitle(), pages, cards: pages.flatMap((page) => page.cards) };
}
