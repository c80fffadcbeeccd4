import type { ReactNode } from "react";

export function WorkshopScreen(): ReactNode {
  return null;
}
