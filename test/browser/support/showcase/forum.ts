import { Backstage } from "../requests.ts";
import type { Seat } from "../seat.ts";
import type { Table } from "../table-core.ts";
import { fateRoll } from "./fate-play.ts";
import { mafiaMove } from "./mafia-play.ts";
import { ownedBy, UUIDS } from "./uuids.ts";
import { wordsFor, type ShowcaseOptions } from "./words.ts";

const idOf = (key: string) => key.padEnd(16, "0");
const [kira, luca, nina, heist] = ["kira", "luca", "nina", "heist"].map((key) => `Actor.${idOf(key)}`) as [
  string,
  string,
  string,
  string,
];

/**
 * Adds to a showcase an episode of each game, an application, clocks, a job and a contest, and gives the new cards.
 * Player 1 owns Kira and Nina, and player 2 owns Luca.
 */
export async function fillForum(table: Table, gm: Seat, options: ShowcaseOptions = {}) {
  const backstage = new Backstage(table, gm);
  const { text, secret, rich, richSecret } = wordsFor(options);
  const send = (name: string, payload: object) => backstage.send("gm", name, payload);
  const newest = (list: string) => gm.page.evaluate<string>(`${list}.at(-1).uuid`);
  const actor = (key: string, type: string, name: string, more: object) => ({
    _id: idOf(key),
    type,
    name,
    ...more,
  });

  await gm.setSetting("applications", true);
  await backstage.create("Actor", [
    actor("kira", "fateCharacter", text("Kira", "Кира"), {
      ownership: ownedBy("player1"),
      system: { approaches: { forceful: 3 } },
    }),
    actor("luca", "mafiaCharacter", text("Luca", "Лука"), {
      ownership: ownedBy("player2"),
      system: { stats: { wits: 0 } },
    }),
    actor("nina", "fateCharacter", text("Nina", "Нина"), { ownership: ownedBy("player1") }),
    actor("heist", "mafiaScene", text("The bank", "Банк"), {
      system: {
        notes: rich("Marble and brass.", "Мрамор и латунь."),
        gmNotes: richSecret("an alarm.", "сигнализация."),
      },
    }),
  ]);
  await send("application.sendBack", { actor: nina, comment: text("Add a trouble", "Добавьте проблему") });
  await backstage.send("player1", "application.submit", { actor: nina });

  const start = async (game: string, name: string, member: string) => {
    await send("episode.start", { game, name, cast: [member] });
    return newest('game.actors.filter(({ type }) => type === "episode")');
  };
  const voyage = await start("fate", text("The voyage", "Плавание"), kira);
  const robbery = await start("mafia", text("The robbery", "Ограбление"), luca);
  await send("mafia.playJob", { episode: robbery, job: heist });
  await send("mafia.bringIn", { episode: robbery, npc: null, name: text("Guard", "Охранник"), count: 2 });

  const tick = async (game: string, holder: string | null, name: string, hidden: boolean) => {
    await send("clock.create", { name, segments: 4, hidden, holder });
    const clock = await newest(
      `game.actors.find(({ uuid, type }) => uuid === "${holder}" || (!${Boolean(holder)} && type === "campaign")).items.contents`,
    );
    return send("clock.tick", { clock, by: 1, game });
  };
  const doing = text("picks the lock", "вскрывает замок");
  const lanes = [{ actor: UUIDS.anna, task: doing }, { actor: UUIDS.baron }];
  const fateContest = await send("fate.startContest", {
    kind: "contest",
    title: text("The chase", "Погоня"),
    lanes,
  });
  const dice = await backstage.dice([1, 0, 0, 0], 3);
  const attempt = { card: fateContest, lane: 0, round: 0, actor: UUIDS.anna, approach: "forceful", dice };
  await backstage.send("player1", "fate.rollInContest", attempt);

  const cards = {
    fateContest,
    fateClock: await tick("fate", voyage, text("The storm", "Шторм"), false),
    mafiaClock: await tick("mafia", null, secret("the police", "полиция"), true),
    fateComplication: await send("fate.offerCompel", {
      aspect: UUIDS.annaTrouble,
      complication: text("A debt falls due", "Пора платить долг"),
    }),
    fateInEpisode: await backstage.send(
      "player1",
      "fate.roll",
      await fateRoll(backstage, kira, { doing, difficulty: 2 }),
    ),
    mafiaInEpisode: await backstage.send("player2", "mafia.makeMove", {
      ...(await mafiaMove(backstage, luca, { faces: [4, 4] })),
      doing,
    }),
  };
  await table.quiet();
  return cards;
}
