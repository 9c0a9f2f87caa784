import type { AnyCard, Receipt, Step, Trail } from "../core/card.ts";
import type { Visibility } from "../core/compat.ts";
import { t } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { differences, type Source } from "../lib/objects.ts";
import type { AmendPlan, CardPlan, PostPlan } from "./plan.ts";

type CardType = keyof FateAndFamily.Cards;

export type CardData<Model> = Model extends { _source: infer Data } ? Partial<Data> : never;

export interface NewCard<Type extends CardType> {
  type: Type;
  system: CardData<InstanceType<FateAndFamily.Cards[Type]>>;
  /** Who speaks. Without one, the sender does. */
  actor?: Actor | null;
  roll?: Roll;
  visibility?: Visibility;
}

export function planPost<Type extends CardType>(id: string, author: User, card: NewCard<Type>): PostPlan {
  const { type, system, actor, roll, visibility = "public" } = card;
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  const data = {
    _id: id,
    type,
    author: author.id,
    speaker: actor ? ChatMessage.getSpeaker({ actor }) : { alias: author.name },
    // An element here keeps Foundry from drawing the rolls itself. It tells nothing, as the card may be private.
    content: `<p>${t("FAF.Card.needsSystem")}</p>`,
    whisper: { public: [], gm: gms, blind: gms, self: [author.id] }[visibility],
    blind: visibility === "blind",
    ...(roll && { rolls: [JSON.stringify(roll)], sound: CONFIG.sounds.dice }),
  };
  const trail: Trail = {
    request: "",
    receipts: [],
    steps: [],
    undoneBy: null,
    forSelf: visibility === "self",
  };
  return { op: "post", id, visibility, data, system: { ...(system as Source), trail } };
}

export function planAmendment(card: AnyCard): AmendPlan {
  if (card.trail.undoneBy !== null) throw new Refusal("FAF.Refusal.cardUndone");
  const before = card.parent.toObject().system as Source;
  return { op: "amend", id: card.id, before, system: before, rolls: [] };
}

type Stamp = Pick<Step, "id" | "name" | "user">;

/** Notes on a card which request last wrote it, and where the ledger entries that it caused are. */
export function stamped(plan: CardPlan, request: Stamp, added: Receipt[]): CardPlan {
  const trail = plan.system.trail as Trail;
  // An undo writes the trail itself, and is no step.
  const isStep = plan.op === "amend" && trail === plan.before.trail;
  const steps = isStep ? [...trail.steps, stepOf(plan, request)] : trail.steps;
  const receipts = [...trail.receipts, ...added];
  return { ...plan, system: { ...plan.system, trail: { ...trail, request: request.id, receipts, steps } } };
}

function stepOf({ before, system, rolls }: AmendPlan, request: Stamp): Step {
  const replaced = Object.entries(before).filter(
    ([key, value]) => differences(value, system[key]).length > 0,
  );
  return { ...request, rolled: rolls.length > 0, before: Object.fromEntries(replaced) };
}
