/** Two players, each with a character in both games, and the few actions that the shared tests are made of. */
import { openTable, type TableOptions, type TableUser, type Untyped } from "../support/table.ts";

export async function seatPlayers(options?: TableOptions) {
  const table = await openTable(options);
  const { gm, player1, player2 } = table;
  const hero = (name: string, trait: string) => ({
    name,
    type: "fateCharacter",
    system: { approaches: { forceful: 3 } },
    items: [{ name: trait, type: "aspect" }],
  });
  const crook = (name: string) => ({
    name,
    type: "mafiaCharacter",
    system: { bucks: 2, stats: { might: 0 } },
  });
  const anna = await table.createActor(hero("Anna", "Strong as an ox"), { owner: "player1" });
  const boris = await table.createActor(hero("Boris", "Loyal friend"), { owner: "player2" });
  const tony = await table.createActor(crook("Tony"), { owner: "player1" });
  const vito = await table.createActor(crook("Vito"), { owner: "player2" });
  const [strong, loyal] = [anna, boris].map(({ items }) => items.contents[0]);

  return {
    ...{ table, gm, player1, player2, anna, boris, tony, vito, strong, loyal },
    points: () => [anna, boris].map(({ system }) => system.fatePoints),
    bucks: () => [tony, vito].map(({ system }) => system.bucks),

    /** Forceful, for a total of 3. */
    annaRolls() {
      table.queueFaces([0, 0, 0, 0]);
      return player1.api.fate.roll(anna, { approach: "forceful" });
    },

    annaInvokes: (card: Untyped) =>
      player1.send("fate.invoke", {
        card: card.uuid,
        actor: anna.uuid,
        aspect: strong.uuid,
        effect: "bonus",
      }),

    borisHelps: (card: Untyped) =>
      player2.send("fate.invoke", { card: card.uuid, actor: boris.uuid, aspect: loyal.uuid, effect: "help" }),

    tonyMisses(roller: TableUser = player1) {
      table.queueFaces([1, 2]);
      return roller.api.mafia.roll(tony, { stat: "might" });
    },
  };
}
