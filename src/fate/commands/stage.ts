/** Which scene is being played. */
import type { Changes } from "../../commands/changes.ts";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor, requireGM } from "../../foundry/documents.ts";
import { phrase, t } from "../../foundry/text.ts";
import { waitUntil } from "../../foundry/wait.ts";
import { startingPool } from "../rules/points.ts";
import { castOf, currentScene, isInCast, type FateScene } from "../stage/cast.ts";
import { scenes } from "../stage/roster.ts";
import { bringIn } from "./cast.ts";

const ARRIVAL_MS = 2000;

export const openScene = defineRequest({
  name: "fate.openScene",
  payload: { scene: uuid },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    const scene = requireActor(payload.scene, "fateScene");
    if (!scene.system.current) beginScene(changes, scene);
  },
});

/** Anyone may ask, since anyone's roll can be the first to need a scene. */
export const makeFirstScene = defineRequest({
  name: "fate.makeFirstScene",
  payload: {},
  plan({ changes }) {
    if (currentScene()) return;
    const name = t("FAF.Fate.Scene.numbered", { number: scenes().length + 1 });
    changes.createActor({ name, type: "fateScene", system: { current: true, pool: poolFor(null) } });
  },
});

/** The current scene; with none, one is made. */
export async function ensureScene(): Promise<FateScene> {
  if (!currentScene()) await makeFirstScene.send({});
  await waitUntil(() => currentScene() !== null, ARRIVAL_MS);
  return requireActor(currentScene()?.uuid, "fateScene");
}

/** F15: makes a scene the only current one, with a fresh pool, into which no earlier point can be undone. */
export function beginScene(changes: Changes, scene: FateScene): void {
  for (const other of scenes().filter((each) => each !== scene && each.system.current)) {
    changes.toOwn(other, phrase("FAF.Fate.Scene.left")).set("system.current", false, { label: null });
  }
  changes
    .toOwn(scene, phrase("FAF.Fate.Scene.begun"))
    .set("system.current", true, { label: null })
    .relyOn("system.pool")
    .add("system.pool", poolFor(scene) - scene.system.pool);
}

function poolFor(scene: FateScene | null): number {
  return startingPool(
    castOf(scene).map(({ actor }) => ({ isPlayerCharacter: actor.type === "fateCharacter" })),
  );
}

/** Makes sure that a participant, such as one targeted on the map, is in the current scene. */
export async function joinCast(actor: Actor): Promise<void> {
  if (isInCast(actor)) return;
  const scene = await ensureScene();
  await bringIn.send({ scene: scene.uuid, actor: actor.uuid });
}
