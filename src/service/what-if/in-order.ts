/** Works on `width` items at once, and yields their results in the items' order. */
export async function* inOrder<Item, Result>(
  items: readonly Item[],
  width: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const begun: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // It is awaited in its turn, or never if the reader has left.
    result.catch(() => {});
    if (begun.push(result) === width) yield await (begun.shift() as Promise<Result>);
  }
  for (const result of begun) yield await result;
}
