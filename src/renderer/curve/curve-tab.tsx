import type { ReactNode } from "react";

export function CurveTab(_: { readonly deckId: string }): ReactNode {
  return null;
}
