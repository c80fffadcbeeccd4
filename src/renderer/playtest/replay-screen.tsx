import type { ReactNode } from "react";

export function ReplayScreen(): ReactNode {
  return null;
}
