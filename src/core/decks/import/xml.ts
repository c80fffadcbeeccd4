import { XMLParser, XMLValidator } from "fast-xml-parser";
import { Refusal } from "../../refusal.ts";

export interface Element {
  readonly name: string;
  readonly line: number;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: readonly Element[];
  readonly text: string;
}

/** One key names the element, and `:@` holds its attributes. */
type Parsed = Record<string | symbol, unknown>;

const POSITION = XMLParser.getMetaDataSymbol() as unknown as symbol;
const PARSER = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  ignorePiTags: true,
  parseTagValue: false,
  htmlEntities: true,
  captureMetaData: true,
});

/** The root of a document, in which each element knows its line. */
export function parseXml(written: string, file: string): Element {
  const unpadded = written.replace(/\r\n?/g, "\n");
  // A paste may have blank lines or a title above the document.
  const start = Math.max(0, unpadded.search(/^\s*</m));
  const text = unpadded.slice(unpadded.indexOf("<", start));
  const firstLine = unpadded.slice(0, unpadded.length - text.length).split("\n").length;
  if (text.includes("<!ENTITY")) throw new Refusal({ file, cause: "A deck's XML cannot declare entities." });
  const valid = XMLValidator.validate(text);
  if (valid !== true) {
    const remedy = "The file may be cut short. Export it again.";
    throw new Refusal({
      file,
      line: firstLine + valid.err.line - 1,
      cause: `This is not valid XML: ${valid.err.msg}`,
      remedy,
    });
  }
  let [line, counted] = [firstLine, 0];
  const elementsOf = (nodes: readonly Parsed[]): Element[] =>
    nodes.flatMap((node) => {
      const name = Object.keys(node).find((key) => key !== ":@") ?? "#text";
      if (name === "#text") return [];
      const { startIndex = counted } = (node[POSITION] ?? {}) as { startIndex?: number };
      for (; counted < startIndex; counted++) if (text[counted] === "\n") line++;
      const inside = node[name] as Parsed[];
      const attributes = (node[":@"] ?? {}) as Element["attributes"];
      return {
        name,
        line,
        attributes,
        text: inside.map((child) => child["#text"] ?? "").join(""),
        children: elementsOf(inside),
      };
    });
  try {
    return elementsOf(PARSER.parse(text))[0];
  } catch (error) {
    // The parser has limits of its own, such as on nesting.
    throw new Refusal({ file, cause: `This XML cannot be read: ${(error as Error).message}` });
  }
}

export function childrenNamed({ children }: Element, name: string): Element[] {
  return children.filter((child) => child.name === name);
}

/** Refuses a card, anywhere under `element`, that is not among those that were read. */
export function checkAllRead(element: Element, read: ReadonlySet<Element>, file: string): void {
  if (/^cards?$/i.test(element.name) && !read.has(element)) {
    const remedy = "Write it as the other cards are, and beside them.";
    throw new Refusal({
      file,
      line: element.line,
      cause: "This card is not where the format keeps its cards.",
      remedy,
    });
  }
  for (const child of element.children) checkAllRead(child, read, file);
}

export function textOf(parent: Element, name: string): string {
  return childrenNamed(parent, name).at(0)?.text ?? "";
}
