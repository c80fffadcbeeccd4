// Figures worked out without the engine.

export function choose(from, take) {
  return take < 0 || take > from ? 0 : take === 0 ? 1 : (from * choose(from - 1, take - 1)) / take;
}

/** The chance of exactly `hits` of `copies` cards among `seen` cards of `size`. */
export function hypergeometric(size, copies, seen, hits) {
  return (choose(copies, hits) * choose(size - copies, seen - hits)) / choose(size, seen);
}

export function atLeast(size, copies, seen, hits = 1) {
  return 1 - sum(upTo(hits - 1).map((fewer) => hypergeometric(size, copies, seen, fewer)));
}

export function upTo(last) {
  return Array.from({ length: last + 1 }, (_, at) => at);
}

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/** The mean of `play` over every order of a small deck, which is given as copies by name. The top card is first. */
export function overEveryOrder(copies, play) {
  const left = { ...copies };
  const size = sum(Object.values(left));
  const order = [];
  let [total, orders] = [0, 0];
  const extend = () => {
    if (order.length === size) {
      total += Number(play([...order]));
      orders++;
    }
    for (const name of Object.keys(left).filter((one) => left[one] > 0)) {
      left[name]--;
      order.push(name);
      extend();
      order.pop();
      left[name]++;
    }
  };
  extend();
  return total / orders;
}

export function countOf(cards, name) {
  return cards.filter((card) => card === name).length;
}
