export const cardPath = (name: string): string => `/cards/${encodeURIComponent(name)}`;

/** The router has decoded some escapes already, and `decodeURIComponent` would throw at a `%` that it left bare. */
export const nameInPath = (part: string): string => new URLSearchParams(`name=${part}`).get("name") ?? part;
