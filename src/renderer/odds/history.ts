/** One text with its undo history, which the forms and the text editor share. */
export interface History {
  readonly text: string;
  readonly past: readonly string[];
  readonly future: readonly string[];
  /** When the last change was a keystroke, its time in milliseconds. */
  readonly typedAt?: number;
}

const MAX_STEPS = 200;
/** Keystrokes closer together than this are undone as one. */
const BURST_MS = 700;

export function changed(history: History, text: string, typedAt?: number): History {
  if (text === history.text) return history;
  const sameBurst = typedAt !== undefined && history.typedAt !== undefined && typedAt - history.typedAt < BURST_MS;
  const past = sameBurst ? history.past : [...history.past, history.text].slice(-MAX_STEPS);
  return { text, past, future: [], typedAt };
}

export function undone(history: History): History {
  const { text, past, future } = history;
  return past.length === 0
    ? history
    : { text: past[past.length - 1], past: past.slice(0, -1), future: [text, ...future] };
}

export function redone(history: History): History {
  const { text, past, future } = history;
  return future.length === 0 ? history : { text: future[0], past: [...past, text], future: future.slice(1) };
}
