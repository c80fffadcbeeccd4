/** Where each file that printing reads is in `node_modules`. The build copies them beside the scanner's. */
export const PRINT_FILES = {
  regular: "dejavu-fonts-ttf/ttf/DejaVuSerifCondensed.ttf",
  bold: "dejavu-fonts-ttf/ttf/DejaVuSerifCondensed-Bold.ttf",
  italic: "dejavu-fonts-ttf/ttf/DejaVuSerifCondensed-Italic.ttf",
  mana: "mana-font/fonts/mana.ttf",
  webp: "@jsquash/webp/codec/dec/webp_dec.wasm",
} as const;
