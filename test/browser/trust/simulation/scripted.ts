/**
 * Random clicks reach some requests only by luck, so the long run also plays the scripts that send them all.
 * A write fails in most of those requests, and afterwards their cards are undone and played on.
 */
import { Director } from "../scripted/director.ts";
import { fateScript } from "../scripted/fate.ts";
import { mafiaScript } from "../scripted/mafia.ts";
import type { Session } from "./session.ts";
import { cardsOf, uuidOf } from "./stored.ts";
import type { Troubles } from "./troubles.ts";

const MOST_WRITES = 4;

let textsMade = 0;

function scripted(script: (director: Director) => Promise<void>): Troubles[string] {
  return async (session, check) => {
    const { table, random } = session;
    const known = new Set([...session.actors, ...cardsOf(table.host.world)].map(({ _id }) => _id));
    const director = new Director(table, session.seat("gm"), {
      text: (words) => `${words} ${++textsMade}`,
      failingWrite: () => 1 + random.below(MOST_WRITES),
    });
    await script(director);
    for (const { name } of director.sent) {
      session.carriedOut.add(name);
      session.count(name);
    }
    await check("the script");

    // A page that has never seen a card wait must also notice when an undo makes it wait again.
    await random.pick(table.seats)!.reload();
    const cards = cardsOf(table.host.world).filter(({ _id }) => !known.has(_id));
    for (const { _id, type } of cards.reverse().filter(() => random.below(3) > 0)) {
      await undo(session, _id);
      await check(`undoing ${type} ${_id}`);
    }
    await session.play({ turns: 6 });
    await check("playing on");
    // A scene stays, since the audit counts the points in its pool.
    for (const actor of session.actors.filter(({ type }) => type !== "fateScene"))
      if (!known.has(actor._id)) await session.remove(uuidOf(actor));
  };
}

async function undo(session: Session, id: string) {
  session.count("api.undo");
  await session.run(
    session.seat("gm"),
    `await game.system.api.undo(game.messages.get("${id}")).catch(unlessRefused);`,
  );
}

export const SCRIPTED: Troubles = {
  "every request of Fate": scripted(fateScript),
  "every request of Mafia": scripted(mafiaScript),
};
