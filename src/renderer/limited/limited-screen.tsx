import type { ReactNode } from "react";

export function LimitedScreen(): ReactNode {
  return null;
}
