import type { ReactNode } from "react";

export function MissingCards(_: { readonly deckId: string }): ReactNode {
  return null;
}
