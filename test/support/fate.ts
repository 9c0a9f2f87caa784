/** The scene that Fate's tests start from, in Node and in a browser: Anna and Boris meet a troll on a bridge. */

/** Four Fate dice that add up to the sum. */
export function faces(sum: number) {
  return [0, 1, 2, 3].map((index) => (index < Math.abs(sum) ? Math.sign(sum) : 0));
}

export const aspect = (name: string, system = {}) => ({ name, type: "aspect", system });
export const stunt = (name: string, system = {}) => ({ name, type: "stunt", system });
export const consequence = (name: string, severity: string, system = {}) => ({
  name,
  type: "consequence",
  system: { severity, ...system },
});

const person = (name: string, type: string, trait: string) => ({
  name,
  type,
  system: { approaches: { careful: 1, flashy: 2, quick: 2, forceful: 3, clever: 1, sneaky: 1 } },
  items: [aspect(trait)],
});

export const ANNA = person("Anna", "fateCharacter", "Strong as an ox");
export const BORIS = person("Boris", "fateCharacter", "Loyal friend");
export const TROLL = person("Troll", "fateNpc", "Stone skin");

export const sceneWith = (opponent: string) => ({
  name: "Bridge",
  type: "fateScene",
  system: { current: true, pool: 2, cast: [{ actor: opponent, side: "opponents" }] },
  items: [
    aspect("Thick fog", { kind: "situation" }),
    aspect("Rotten plank", { kind: "situation", hidden: true }),
  ],
});

/** The nth of a crowd of player characters whom nobody plays. */
export const extra = (number: number) => person(`Extra ${number}`, "fateCharacter", `Quirk ${number}`);
