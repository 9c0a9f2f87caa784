/** The part of the API that readies scenes, and ends them and episodes. */
import { requireActor } from "../core/documents.ts";
import { waitUntil } from "../lib/async.ts";
import { announceEnding, ARRIVAL_MS, episodeNamed, requireActors } from "../table/api.ts";
import { episodeOf, requireSameTable, type Episode } from "../table/data/episodes.ts";
import { currentScene, isInCast, type FateScene, type Participant } from "./data/cast.ts";
import { end } from "./requests/ending.ts";
import { carryOverKey, SCENARIO_KEY } from "./requests/proposals.ts";
import { bringIn, makeFirstScene } from "./requests/scenes.ts";

/** The table's current scene; with none, one is made. */
export async function ensureScene(episode: Episode | null): Promise<FateScene> {
  if (!currentScene(episode)) await makeFirstScene.send({ episode: episode?.uuid });
  await waitUntil(() => currentScene(episode) !== null, ARRIVAL_MS);
  return requireActor(currentScene(episode)?.uuid, "fateScene");
}

/** Brings a target, such as one on the map, into the roller's scene. An NPC who is nowhere goes to the target's. */
export async function meet(roller: Participant, target: Participant): Promise<void> {
  const isStray = roller.type === "fateNpc" && !isInCast(roller) && episodeOf(target) !== null;
  const [host, guest] = isStray ? [target, roller] : [roller, target];
  if (guest.type === "fateCharacter" || isInCast(guest)) requireSameTable(roller, target);
  if (isInCast(guest)) return;
  const scene = await ensureScene(episodeOf(host));
  await bringIn.send({ scene: scene.uuid, actor: guest.uuid });
}

type Order = Parameters<typeof end.send>[0];

/** Ends what a table is playing. By default, that is whichever scene is current now. */
export async function endAt(
  episode: Episode | null,
  order: Omit<Order, "scene"> & Partial<Order>,
): Promise<ChatMessage | null> {
  const scene = currentScene(episode)?.uuid ?? null;
  const card = await end.send({ scene, ...order, episode: episode?.uuid });
  return order.ending === "episode" ? announceEnding({ episode, game: "fate", card }) : card;
}

export async function endScene({ episode }: { episode?: Actor | null } = {}): Promise<ChatMessage | null> {
  return endAt(episodeNamed(episode, "fate"), { ending: "scene" });
}

/** Each of `carryOver` who has a severe consequence takes it into the next episode. */
export async function endEpisode({
  episode,
  carryOver = [],
  endsScenario = false,
}: {
  episode?: Actor | null;
  carryOver?: Actor[];
  endsScenario?: boolean;
} = {}): Promise<ChatMessage | null> {
  const carriers = requireActors(carryOver, "carryOver");
  const adjustments = carriers.map((actor): [string, boolean] => [carryOverKey(actor), true]);
  return endAt(episodeNamed(episode, "fate"), {
    ending: "episode",
    adjustments: [...adjustments, [SCENARIO_KEY, endsScenario]],
    withAbsent: Boolean(episode),
  });
}
