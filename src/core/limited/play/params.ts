export const P = {
  nerve: 0.2,
  fear: 0.4,
  held: 0.55,
  heldPermanent: 0.55,
  power: 1.15,
  toughness: 0.6,
  body: 0.9,
  life: 1,
  flat: 0,
  ganging: 0.7,
  rescue: 5,
};
