const words = (text: string): readonly string[] => text.trim().split(/\s+/);

export const CARD_TYPES = words("Artifact Battle Creature Enchantment Instant Kindred Land Planeswalker Sorcery");
export const SUPERTYPES = words("Basic Legendary Snow World");
/** In the order of the colours that they make (CR 305.6). */
export const BASIC_LAND_TYPES = words("Plains Island Swamp Mountain Forest");

export const LAND_TYPES = [
  ...BASIC_LAND_TYPES,
  ...words("Cave Desert Gate Lair Locus Mine Planet Power-Plant Sphere Tower Town"),
];

/** CR 205.3m. Text that names a type missing here is not read. */
export const CREATURE_TYPES = words(`
  Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin Assembly-Worker Astartes
  Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast Beaver Beeble Beholder Berserker Bird Bison
  Blinkmoth Boar Bringer Brushwagg Camarid Camel Capybara Caribou Carrier Cat Centaur Child Chimera Citizen Cleric Clown Cockatrice
  Construct Coward Coyote Crab Crocodile Custodes Cyberman Cyclops Dalek Dauthi Demigod Demon Deserter Detective Devil
  Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drix Drone Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental
  Elephant Elf Elk Employee Eternal Eye Faerie Ferret Fish Flagbearer Fox Fractal Frog Fungus Gamer Gamma Gargoyle Germ Giant
  Giraffe Gith Glimmer Gnoll Gnome Goat Goblin God Golem Gorgon Graveborn Gremlin Griffin Guest Hag Halfling Hamster Harpy
  Hedgehog Hellion Hero Hippo Hippogriff Homarid Homunculus Horror Horse Human Hydra Hyena Illusion Imp Incarnation Inhuman
  Inkling Inquisitor Insect Jackal Jellyfish Juggernaut Kangaroo Kavu Kirin Kithkin Knight Kobold Kor Kraken Kree Lamia
  Lammasu Leech Lemur Leviathan Lhurgoyf Licid Lizard Llama Lobster Manticore Masticore Mercenary Merfolk Metathran Minion
  Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk Mount Mouse Mutant Myr Mystic Nautilus Necron Nephilim
  Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg Otter Ouphe Ox Oyster Pangolin Peasant
  Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot Pincher Pirate Plant Platypus Porcupine Possum Praetor
  Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat Rebel Reflection Rhino Rigger Robot Rogue Sable Salamander Samurai Sand
  Saproling Satyr Scarecrow Scientist Scion Scorpion Scout Sculpture Seal Serf Serpent Servo Shade Shaman Shapeshifter Shark
  Sheep Siren Skeleton Skrull Skunk Slith Sliver Sloth Slug Snail Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper
  Sphinx Spider Spike Spirit Splinter Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite
  Thalakos Thopter Thrull Tiefling Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid Unicorn Utrom Vampire Varmint
  Vedalken Villain Volver Wall Walrus Warlock Warrior Weasel Weird Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith Wurm
  Yeti Zombie Zubera
`);

export const OTHER_SUBTYPES = words(`
  Blood Bobblehead Book Clue Equipment Food Fortification Gold Junk Lander Map Mutagen Powerstone Spacecraft Treasure Vehicle
  Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine Adventure Arcane Lesson Omen Trap
  Ajani Ashiok Bolas Chandra Elspeth Garruk Gideon Huatli Jace Liliana Nissa Sarkhan Sorin Teferi Tezzeret Ugin Vivien Vraska
`);

/** CR 700.12. */
export const OUTLAWS = words("Assassin Mercenary Pirate Rogue Warlock");

const UNCHANGED =
  /(folk|fish|born)$|^(Plains|Equipment|Eldrazi|Kithkin|Kor|Myr|Samurai|Kavu|Aurochs|Sheep|Elk|Spawn|Zubera|Spacecraft)$/i;
const IRREGULAR: Readonly<Record<string, string>> = {
  Mouse: "Mice",
  Ox: "Oxen",
  Fungus: "Fungi",
  Homunculus: "Homunculi",
  Pegasus: "Pegasi",
  Cyclops: "Cyclopes",
  Hero: "Heroes",
  Cyberman: "Cybermen",
};

export function pluralOf(type: string): string {
  if (UNCHANGED.test(type)) return type;
  if (/[^aeiou]y$/.test(type)) return `${type.slice(0, -1)}ies`;
  if (/[lr]f$/.test(type)) return `${type.slice(0, -1)}ves`;
  return IRREGULAR[type] ?? (/(s|x|ch)$/.test(type) ? `${type}es` : `${type}s`);
}
