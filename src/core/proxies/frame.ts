import { type Box, CARD, type Drawing, INK, type Mark, type Measure, PAPER, paler, rectangle } from "./drawing.ts";
import type { Emblem, Panel, Side } from "./side.ts";
import { MIDDLE, type Paragraph, Typesetter } from "./typeset.ts";

const BORDER = 2.6;
const FOOTER = 4.8;
const PADDING = 2;
const GAP = 1;
const SMALLEST = 1.45;
const CORNER_HEIGHT = 5.6;
/** The space for an emblem is whatever the text leaves, within these. */
const EMBLEM = { least: 9, most: 36 };

/** Foretell's own frame: white panels on a tinted ground. */
export function drawSide({ panels, tints, emblem, footer }: Side, measure: Measure): Drawing {
  const type = new Typesetter(measure);
  // Each stripe runs on under the next, so that no seam shows.
  const ground = tints.map((tint, at) => {
    const x = (at * CARD.width) / tints.length;
    return rectangle({ x, y: 0, width: CARD.width - x, height: CARD.height }, tint);
  });
  const width = CARD.width - 2 * BORDER;
  const height = (CARD.height - BORDER - FOOTER + GAP) / panels.length - GAP;
  const drawn = panels.map((panel, at) => {
    const box = { x: BORDER, y: BORDER + at * (height + GAP), width, height };
    return drawPanel(panel, box, panels.length === 1 ? emblem : undefined, type);
  });
  const credit = type.fit(
    [{ text: footer, font: "regular" }],
    { width: width - 2 * PADDING, height: 2.5 },
    1.9,
    SMALLEST,
  );
  return {
    marks: [
      ...ground,
      ...drawn.flatMap(({ marks }) => marks),
      ...credit.at(BORDER + PADDING, CARD.height - FOOTER + 0.8),
    ],
    isCut: drawn.some(({ isCut }) => isCut),
  };
}

function drawPanel(panel: Panel, box: Box, emblem: Emblem | undefined, type: Typesetter): Drawing {
  const { title, cost, typeLine, text, flavour = "", corner, tint } = panel;
  const [left, width] = [box.x + PADDING, box.width - 2 * PADDING];
  const titleHeight = Math.min(7.4, box.height * 0.3);
  const typeHeight = titleHeight * 0.72;
  const centred = (height: number, room: number): number => (room - height) / 2;

  const costEms = type.width(cost, "bold");
  const costSize = Math.min(3.6, titleHeight * 0.7, (width * 0.5) / costEms);
  const costWidth = costEms * costSize;
  const titleRoom = { width: width - costWidth - GAP, height: titleHeight - 1 };
  const name = type.fit([{ text: title, font: "bold" }], titleRoom, 3.7, SMALLEST);
  const types = type.fit([{ text: typeLine, font: "bold" }], { width, height: typeHeight - 0.4 }, 2.7, SMALLEST);

  const paragraphs = [
    ...text.split("\n").map((line): Paragraph => ({ text: line, font: "regular" })),
    ...flavour.split("\n").map((line): Paragraph => ({ text: line, font: "italic" })),
  ];
  const room = box.height - titleHeight - typeHeight - GAP - (corner ? CORNER_HEIGHT : GAP);
  const rules = type.fit(paragraphs, { width, height: room }, 3, SMALLEST);
  const spare = Math.min(EMBLEM.most, room - rules.height - GAP);
  const window = {
    x: box.x,
    y: box.y + titleHeight,
    width: box.width,
    height: emblem && spare >= EMBLEM.least ? spare : 0,
  };
  const typeTop = window.y + window.height;

  const marks = [
    rectangle(box, PAPER, 1.8),
    ...name.at(left, box.y + centred(name.height, titleHeight) + 0.2),
    ...type.line(cost, "bold", left + width - costWidth, box.y + titleHeight / 2 + 0.33 * costSize, costSize),
    ...(emblem && window.height > 0 ? emblemMarks(emblem, window, tint, type) : []),
    rectangle({ x: box.x, y: typeTop, width: box.width, height: typeHeight }, paler(tint, 0.5)),
    ...types.at(left, typeTop + centred(types.height, typeHeight) + 0.1),
    ...rules.at(left, typeTop + typeHeight + GAP),
    ...(corner ? cornerMarks(corner, box, type) : []),
  ];
  return { marks, isCut: name.isCut || types.isCut || rules.isCut };
}

function emblemMarks({ signs, font }: Emblem, window: Box, tint: string, type: Typesetter): Mark[] {
  const size = Math.min(window.height * 0.62, window.width / (signs.length + 1));
  const widths = signs.map((sign) => (type.width(sign, font) + 0.1) * size);
  let x = window.x + (window.width - widths.reduce((sum, width) => sum + width, 0)) / 2;
  const marks = signs.map((text, at): Mark => {
    x += widths[at];
    return {
      kind: "text",
      text,
      font,
      size,
      colour: tint,
      x: x - widths[at] + 0.05 * size,
      y: window.y + window.height / 2 + MIDDLE * size,
    };
  });
  return [rectangle(window, paler(tint, 0.8)), ...marks];
}

function cornerMarks(text: string, panel: Box, type: Typesetter): Mark[] {
  const ems = type.width(text, "bold");
  const size = Math.min(3.4, (panel.width - 4 * PADDING) / ems);
  const [width, height] = [Math.max(8, ems * size + 2 * PADDING), CORNER_HEIGHT - 0.8];
  const [x, y] = [panel.x + panel.width - width - 0.8, panel.y + panel.height - CORNER_HEIGHT];
  return [
    rectangle({ x, y, width, height }, INK, 1.3),
    rectangle({ x: x + 0.2, y: y + 0.2, width: width - 0.4, height: height - 0.4 }, PAPER, 1.1),
    ...type.line(text, "bold", x + (width - ems * size) / 2, y + height / 2 + MIDDLE * size, size),
  ];
}
