import type { ReactNode } from "react";

export function GameScreen(): ReactNode {
  return null;
}
