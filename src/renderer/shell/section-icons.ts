import {
  Activity,
  Blocks,
  GalleryVerticalEnd,
  Grid3x3,
  Hammer,
  Layers,
  Library,
  type LucideIcon,
  PackageOpen,
  ScanLine,
} from "lucide-react";
import type { SectionPath } from "../../core/shell/commands.ts";

export const SECTION_ICONS: Readonly<Record<SectionPath, LucideIcon>> = {
  "/decks": Layers,
  "/runs": Activity,
  "/batches": Grid3x3,
  "/cards": GalleryVerticalEnd,
  "/collection": Library,
  "/scan": ScanLine,
  "/capabilities": Blocks,
  "/limited": PackageOpen,
  "/workshop": Hammer,
};
