import * as Pdf from "pdf-lib";
import { UNDECODED } from "../text.ts";
import { CARD, type Drawing, FONTS, type Font, type Mark, type Measure } from "./drawing.ts";

/** Joined letters would be narrower than they were measured, and would not be found by a search. */
const UNJOINED = { liga: false, clig: false };

interface Embedded {
  readonly font: Pdf.PDFFont;
  /** In ems, by character. */
  widthOf(character: string): number | undefined;
}

function colourOf(hex: string): Pdf.RGB {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  return Pdf.rgb(red, green, blue);
}

/** Turns drawings and pictures into forms of one document, each a card in millimetres, to be placed many times. */
export class PdfPainter {
  readonly #document: Pdf.PDFDocument;
  readonly #fonts: Readonly<Record<Font, Embedded>>;

  private constructor(document: Pdf.PDFDocument, fonts: Record<Font, Embedded>) {
    this.#document = document;
    this.#fonts = fonts;
  }

  static async open(document: Pdf.PDFDocument, bytesOf: (font: Font) => Promise<Uint8Array>): Promise<PdfPainter> {
    const { default: fontkit } = await import("@pdf-lib/fontkit");
    document.registerFontkit(fontkit);
    const fonts: Partial<Record<Font, Embedded>> = {};
    for (const name of FONTS) {
      const bytes = await bytesOf(name);
      const file = fontkit.create(bytes);
      const font = await document.embedFont(bytes, { subset: true, features: UNJOINED });
      const widthOf = (character: string): number | undefined => {
        const point = character.codePointAt(0) ?? 0;
        return file.hasGlyphForCodePoint(point)
          ? file.glyphForCodePoint(point).advanceWidth / file.unitsPerEm
          : undefined;
      };
      // A subset with no glyph is not a font that every reader accepts.
      font.encodeText(" ");
      fonts[name] = { font, widthOf };
    }
    return new PdfPainter(document, fonts as Record<Font, Embedded>);
  }

  readonly measure: Measure = (text, font) =>
    [...this.#printable(text, font)].reduce((sum, character) => sum + (this.#fonts[font].widthOf(character) ?? 0), 0);

  get captionFont(): Pdf.PDFFont {
    return this.#fonts.regular.font;
  }

  /** Whether the fonts have every character of it. */
  canPrint({ marks }: Drawing): boolean {
    return marks.every((mark) => mark.kind !== "text" || this.#printable(mark.text, mark.font) === mark.text);
  }

  paint({ marks }: Drawing): Pdf.PDFRef {
    const fonts = Object.fromEntries(FONTS.map((name) => [name, this.#fonts[name].font.ref]));
    return this.#form(
      marks.flatMap((mark) => this.#operatorsOf(mark)),
      { Font: fonts },
    );
  }

  async picture(jpeg: Uint8Array): Promise<Pdf.PDFRef> {
    // The embedder reads from the start of the buffer, whatever part of it the array is.
    const { ref } = await this.#document.embedJpg(Uint8Array.from(jpeg));
    const operators = [Pdf.scale(CARD.width, CARD.height), Pdf.drawObject("picture")];
    return this.#form(operators, { XObject: { picture: ref } });
  }

  #printable(text: string, font: Font): string {
    return [...text].map((one) => (this.#fonts[font].widthOf(one) === undefined ? UNDECODED : one)).join("");
  }

  #operatorsOf(mark: Mark): Pdf.PDFOperator[] {
    const color = colourOf(mark.colour);
    if (mark.kind === "shape") {
      return Pdf.drawSvgPath(mark.path, {
        x: 0,
        y: CARD.height,
        scale: 1,
        color,
        borderColor: undefined,
        borderWidth: 0,
      });
    }
    const { text, font, size, x, y } = mark;
    const upright = { rotate: Pdf.degrees(0), xSkew: Pdf.degrees(0), ySkew: Pdf.degrees(0) };
    const encoded = this.#fonts[font].font.encodeText(this.#printable(text, font));
    return Pdf.drawText(encoded, { font, size, color, x, y: CARD.height - y, ...upright });
  }

  #form(operators: Pdf.PDFOperator[], Resources: Record<string, Record<string, Pdf.PDFRef>>): Pdf.PDFRef {
    const { context } = this.#document;
    return context.register(context.formXObject(operators, { BBox: [0, 0, CARD.width, CARD.height], Resources }));
  }
}
