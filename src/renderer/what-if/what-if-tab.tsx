import type { ReactNode } from "react";

export function WhatIfTab(_: { readonly deckId: string }): ReactNode {
  return null;
}
