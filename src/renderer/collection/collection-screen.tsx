import type { ReactNode } from "react";

export function CollectionScreen(): ReactNode {
  return null;
}
