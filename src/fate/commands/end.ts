import * as v from "valibot";
import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor, requireGM } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { ENDINGS } from "../rules/recovery.ts";
import { currentScene } from "../stage/cast.ts";
import { planEnding } from "../stage/ending.ts";
import { carryOverKey } from "../stage/proposals.ts";

export const end = defineRequest({
  name: "fate.end",
  payload: {
    ending: v.picklist(ENDINGS),
    /** The scene that the GM was looking at. */
    scene: v.nullable(uuid),
    adjustments: v.optional(v.array(v.tuple([text(), v.boolean()])), []),
    withAbsent: v.optional(v.boolean(), false),
    next: v.nullish(uuid),
  },
  plan({ payload, sender, changes }) {
    requireGM(sender);
    if (payload.scene !== (currentScene()?.uuid ?? null)) throw new Refusal("FAF.Fate.Ending.sceneChanged");
    const next = payload.next ? requireActor(payload.next, "fateScene") : undefined;
    planEnding(changes, { ...payload, adjustments: new Map(payload.adjustments) }, next);
  },
});

export function endScene(): Promise<ChatMessage | null> {
  return end.send({ ending: "scene", scene: currentScene()?.uuid ?? null });
}

/** Each of `carryOver` who has a severe consequence takes it into the next episode. */
export async function endEpisode({
  carryOver = [],
}: { carryOver?: Actor[] } = {}): Promise<ChatMessage | null> {
  if (!Array.isArray(carryOver) || !carryOver.every((actor) => actor instanceof Actor)) {
    throw new Refusal("FAF.Refusal.malformed", { field: "carryOver" });
  }
  const adjustments = carryOver.map((actor): [string, boolean] => [carryOverKey(actor), true]);
  return end.send({ ending: "episode", scene: currentScene()?.uuid ?? null, adjustments });
}
