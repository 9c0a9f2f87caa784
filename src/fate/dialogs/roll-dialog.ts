import { findItem, isItem, requireOwner } from "../../foundry/documents.ts";
import { say, signed, t } from "../../foundry/text.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { askRoll } from "../../foundry/windows/roll-dialog.ts";
import { mapTarget, type RollOptions } from "../actions.ts";
import { targetOptions } from "../cards/setup-view.ts";
import { methodName } from "../labels.ts";
import { fits, isRolled, scopeOf } from "../rules/stunts.ts";
import { ACTIONS, type Action, type Method } from "../rules/terms.ts";
import { findParticipant, type Participant } from "../stage/cast.ts";
import { stuntsOf } from "../stage/circumstances.ts";

interface Fields {
  approach: Method;
  action: Action;
  difficulty: number | null;
  target?: string | null;
  stunt?: string | null;
  burden?: string | null;
}

function initialFields(actor: Participant, given: RollOptions): Fields {
  const scope = isItem(given.stunt, "stunt") ? scopeOf(given.stunt.system.known) : null;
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

function contextOf(actor: Participant, initial: Fields, { approach, action }: Fields): object {
  const stunts = stuntsOf(actor).filter((stunt) => isRolled(stunt) && fits(stunt, approach, action));
  return {
    initial,
    approaches: [...new Set([...actor.system.methods, initial.approach])].map((value) => ({
      value,
      label: `${say(methodName(value))} ${signed(actor.system.bonusFor(value))}`,
    })),
    actions: optionsOf(ACTIONS, (each) => `FAF.Fate.Card.Short.${each}`),
    targets: action === "defend" ? [] : targetOptions(actor, findParticipant({ uuid: initial.target ?? "" })),
    stunts: stunts.map(({ uuid, name }) => ({ value: uuid, label: name })),
    burdens: actor.system.consequences.map(({ uuid, name }) => ({ value: uuid, label: name })),
  };
}

export async function askForRoll(actor: Participant, given: RollOptions): Promise<RollOptions | null> {
  requireOwner(game.user, actor);
  const initial = initialFields(actor, given);
  const answer = await askRoll<Fields>({
    game: "fate",
    title: t("FAF.Fate.Roll.title", { name: actor.name }),
    template: "fate/dialogs/roll",
    context: (values) => contextOf(actor, initial, values ?? initial),
  });
  if (!answer) return null;
  return {
    ...given,
    ...answer,
    target: findParticipant({ uuid: answer.target ?? "" }),
    stunt: findItem(answer.stunt, "stunt") ?? undefined,
    burden: findItem(answer.burden, "consequence") ?? undefined,
  };
}
