import type { ReactNode } from "react";

export function SearchTab(_: { readonly deckId: string }): ReactNode {
  return null;
}
