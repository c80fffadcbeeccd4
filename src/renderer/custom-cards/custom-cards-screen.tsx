import type { ReactNode } from "react";

export function CustomCardsScreen(): ReactNode {
  return null;
}
