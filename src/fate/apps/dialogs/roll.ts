/** What a click on an approach or a stunt does, and the dialogs that may ask first. */
import { chosenVisibility } from "../../../core/compat.ts";
import { findItem, nameOf, requireItem, requireOwner } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import { signed } from "../../../lib/numbers.ts";
import { askConfirm } from "../../../ui/windows/dialogs.ts";
import { optionsOf, type Option } from "../../../ui/windows/parts.ts";
import { askRoll } from "../../../ui/windows/prompts.ts";
import { declare, defend, mapTarget, rollFate, type Posted, type RollOptions } from "../../api.ts";
import { areFoes, findParticipant, requireParticipant, type Participant } from "../../data/cast.ts";
import { stuntScope, stuntsOf } from "../../data/circumstances.ts";
import { methodName } from "../../data/names.ts";
import { isCornered, lastAimOf, rollAwaiting } from "../../data/open-rolls.ts";
import { fits, isRolled, otherActionOf, scopeOf } from "../../rules/stunts.ts";
import { ACTIONS, type Action, type Method } from "../../rules/terms.ts";
import { targetOptions } from "../cards/setup.ts";

interface Fields {
  approach: Method;
  action: Action;
  difficulty?: number | null;
  target?: string | null;
  stunt?: string | null;
  burden?: string | null;
}

function initialFields(actor: Participant, given: RollOptions): Fields {
  const scope = stuntScope(given.stunt);
  const target = given.target ?? mapTarget(actor);
  return {
    approach: given.approach ?? scope?.approach ?? actor.system.methods[0] ?? "careful",
    action: given.action ?? scope?.action ?? (target ? "attack" : "overcome"),
    difficulty: given.difficulty ?? null,
    target: target?.uuid,
    stunt: given.stunt?.uuid,
    burden: given.burden?.uuid,
  };
}

type Lists = Record<"approaches" | "actions" | "targets" | "stunts" | "burdens", Option[]>;

function contextOf(
  actor: Participant,
  initial: Fields,
  { approach, action, target }: Fields,
): Lists & { initial: Fields; isDefended: boolean } {
  const stunts = stuntsOf(actor).filter((stunt) => isRolled(stunt) && fits(stunt, approach, action));
  return {
    initial,
    isDefended: Boolean(target) && action !== "defend" && !game.user.isGM,
    approaches: [...new Set([...actor.system.methods, initial.approach])].map((value) => ({
      value,
      label:
        `${say(methodName(value))} ${signed(actor.system.bonusFor(value))} ${actor.system.knackText(value)}`.trim(),
    })),
    actions: optionsOf(ACTIONS, (each) => `FAF.Fate.Card.Short.${each}`),
    targets: action === "defend" ? [] : targetOptions(actor, findParticipant({ uuid: initial.target ?? "" })),
    stunts: stunts.map(({ uuid, name }) => ({ value: uuid, label: name })),
    burdens: actor.system.burdens.map(({ uuid, name }) => ({ value: uuid, label: name })),
  };
}

/** Asks for whatever is not given, and rolls. Resolves to null if the user backs out. */
export async function promptRoll(roller: Actor, asked: RollOptions = {}): Posted {
  const actor = requireParticipant(roller.uuid);
  const given = asBefore(actor, asked);
  requireOwner(game.user, actor);
  const initial = initialFields(actor, given);
  let isAssumed = !given.action && !given.stunt;
  return askRoll<Fields>(
    {
      game: "fate",
      title: t("FAF.Fate.Roll.title", { name: nameOf(actor) }),
      template: "fate/dialogs/roll",
      intent: given.intent,
      context(entered) {
        const values = entered ?? initial;
        // The action follows the target until the user picks one.
        isAssumed &&= values.action === initial.action;
        const isAtFoe = areFoes(actor, findParticipant({ uuid: values.target ?? "" }));
        if (isAssumed && (values.target ?? "") !== (initial.target ?? "")) {
          Object.assign(initial, { target: values.target, action: isAtFoe ? "attack" : "overcome" });
        }
        return contextOf(actor, initial, isAssumed ? { ...values, action: initial.action } : values);
      },
    },
    (answer) => answerOrRoll(actor, { ...given, ...optionsFrom(answer) }),
  );
}

function optionsFrom(answer: Fields): RollOptions {
  return {
    ...answer,
    difficulty: answer.difficulty ?? null,
    target: findParticipant({ uuid: answer.target ?? "" }),
    stunt: findItem(answer.stunt, "stunt") ?? undefined,
    burden: findItem(answer.burden, "consequence") ?? undefined,
  };
}

export function confirmConceding(actor: Participant): Promise<boolean> {
  const [name, count] = [nameOf(actor), actor.system.pointsForConceding];
  if (isCornered(actor)) throw new Refusal("FAF.Fate.Refused.tooLateToConcede", { name });
  return askConfirm({
    game: "fate",
    title: t("FAF.Fate.Sheet.concede"),
    text: t(`FAF.Fate.${count > 0 ? "Sheet.concedeText" : "Effect.concededAgain"}`, { name, count }),
    submit: t("FAF.Fate.Sheet.concede"),
    icon: "fa-flag",
  });
}

/** A click that says nothing else goes on with the conflict. One who is being waited for is more likely to defend. */
function asBefore(actor: Actor, given: RollOptions): RollOptions {
  const { stunt, difficulty, target } = given;
  const action = given.action ?? stuntScope(stunt)?.action;
  const isOpen = difficulty === undefined && target === undefined && !rollAwaiting(actor);
  const last = isOpen && (action ?? "attack") === "attack" && lastAimOf(actor, chosenVisibility());
  if (!last || (mapTarget(actor) ?? last.target) !== last.target) return given;
  // An attack is left to follow from the target, so that clearing the target makes the roll an Overcome again.
  return {
    ...given,
    target: last.target,
    action: action ?? (last.action === "attack" ? undefined : last.action),
  };
}

/** Rolls with no question asked. */
export function quickRoll(actor: Actor, given: RollOptions): Posted {
  return answerOrRoll(actor, asBefore(actor, given));
}

/** A defence answers the roll that waits for it, unless it has a difficulty of its own or is for the roller alone. */
export function answerOrRoll(actor: Actor, options: RollOptions): Posted {
  const { action, difficulty = null, visibility = chosenVisibility() } = options;
  const card = action === "defend" && difficulty === null && visibility !== "self" && rollAwaiting(actor);
  return card ? defend(card.parent, options) : rollFate(actor, options);
}

/** What a click on a stunt does. A roll goes through its dialog with `ask`, or if the stunt leaves a choice. */
export async function useStunt(stunt: Item, { ask = false } = {}): Posted {
  const { actor } = stunt;
  if (!actor) throw new Refusal("FAF.Fate.Refused.needsCharacter", { name: stunt.name });
  const { known } = requireItem(stunt.uuid, "stunt").system;
  const { approach, action } = scopeOf(known);
  const answers = action === "defend" && rollAwaiting(actor) !== undefined;
  if (!isRolled(known) && !answers) return declare(stunt);
  return (ask || !approach || otherActionOf(known) ? promptRoll : quickRoll)(actor, {
    stunt,
    action: action ?? undefined,
  });
}
