const SEATED_KINDS = ["odds", "search", "curve"];

/** Nothing for a kind of run that plays every seat, whatever is stored with it. */
export function seatOf<Seat>({ kind, seat }: { readonly kind: string; readonly seat: Seat }): Seat | undefined {
  return SEATED_KINDS.includes(kind) ? seat : undefined;
}
