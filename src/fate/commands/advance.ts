import * as v from "valibot";
import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor } from "../../foundry/documents.ts";
import { APPROACHES } from "../rules/terms.ts";
import { planAdvancement } from "./plan-advancement.ts";

const approach = v.picklist(APPROACHES);
const name = v.pipe(text(), v.nonEmpty());

/** A player may put any item on their own character, so a stunt comes as its data. */
const stunt = v.strictObject({
  name,
  img: v.optional(text()),
  system: v.optional(v.record(v.string(), v.unknown())),
});

const choices = v.partial(
  v.strictObject({
    swap: v.tuple([approach, approach]),
    aspect: v.variant("change", [
      v.strictObject({ change: v.literal("add"), name }),
      v.strictObject({ change: v.literal("rewrite"), item: uuid, name }),
      v.strictObject({ change: v.literal("remove"), item: uuid }),
    ]),
    stunt: v.strictObject({ item: uuid, replacement: v.optional(stunt) }),
    newStunt: stunt,
    refresh: v.boolean(),
    extraStunt: stunt,
    raise: approach,
    concept: name,
  }),
);

export type AdvancementChoices = v.InferOutput<typeof choices>;
export type StuntData = v.InferOutput<typeof stunt>;

export const advance = defineRequest({
  name: "fate.advance",
  payload: { actor: uuid, advancement: text(), choices },
  plan({ payload, changes }) {
    planAdvancement(
      changes,
      requireActor(payload.actor, "fateCharacter"),
      payload.advancement,
      payload.choices,
    );
  },
});
