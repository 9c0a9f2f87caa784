/** What the controls of a roll card do. A control's values are only claims: each request checks its own. */
import type { AnyCard } from "../../../core/card.ts";
import { findItem, requireItem } from "../../../core/documents.ts";
import { byTerm } from "../../../lib/objects.ts";
import type { CardActions } from "../../../ui/cards/view.ts";
import { intentActions } from "../../../ui/cards/viewer.ts";
import type { FormValues } from "../../../ui/windows/controls.ts";
import { absorb, concede, defend, invoke, refuseInvoke, settle } from "../../api.ts";
import { requireParticipant } from "../../data/cast.ts";
import { capacityOf, effectsOf } from "../../data/circumstances.ts";
import { hitOf, type RollCard } from "../../data/roll-card.ts";
import { waiveDefence } from "../../requests/defend.ts";
import { help, takeBackInvoke } from "../../requests/invoke.ts";
import { arrange } from "../../requests/roll.ts";
import { choose, prepare, reopen } from "../../requests/settle.ts";
import { applyStunt } from "../../requests/stunts.ts";
import { INTENTS, personOf, type InvokeEffect, type Party, type Placement } from "../../rules/exchange.ts";
import { SEVERITIES, type Action, type Method } from "../../rules/terms.ts";
import { askRename } from "../dialogs/new-aspect.ts";
import { ticksOf, wayOf } from "./absorb.ts";
import { saveLateNames, withNames } from "./late-names.ts";
import { BACK } from "./setup.ts";

function typed(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function setupActions({ uuid: card, action }: RollCard): CardActions {
  return {
    setAction: ({ data }) => arrange.send({ card, action: data.key as Action }),
    setTarget: ({ form }) => {
      const picked = typed(form.target)?.replace(BACK, "") || null;
      // An Overcome has one list for people, obstacles and clocks.
      if (findItem(picked, "aspect", "consequence", "clock"))
        return arrange.send({ card, aim: picked, windsBack: picked !== form.target });
      return arrange.send({ card, target: picked, ...(action === "overcome" && { aim: null }) });
    },
    setDifficulty: ({ form }) => arrange.send({ card, difficulty: form.difficulty as number | null }),
    setAim: ({ form }) => {
      const intent = INTENTS.find((each) => each === form.aim);
      return arrange.send(intent ? { card, intent } : { card, aim: typed(form.aim) });
    },
    place: ({ data }) => choose.send({ card, placement: data.key as Placement }),
    nameAspect: ({ form }) => choose.send({ card, aspectName: typed(form.aspectName) }),
  };
}

/** The ticks of the damage form, with the names that are typed in it. */
function ticked(card: RollCard, shifts: number, form: FormValues): ReturnType<typeof ticksOf> {
  const victim = requireParticipant(personOf(card, card.hit?.party ?? "opposing")?.uuid);
  const { boxes, slots } = ticksOf(card, capacityOf(victim), shifts, form);
  return { boxes, slots: slots.map((slot) => ({ ...slot, name: typed(form[slot.nameField]) ?? slot.name })) };
}

function victimActions(model: RollCard): CardActions {
  const card = model.uuid;
  return {
    planBurden: ({ form }) => prepare.send({ card, plannedBurden: typed(form.burden) || null }),
    nameWound({ form }) {
      const wound = effectsOf(model).find((effect) => effect.kind === "consequence");
      const names = [typed(form.consequenceName) ?? ""];
      return wound && prepare.send({ card, consequenceNames: { [wound.severity]: names } });
    },
    nameConsequence({ form }) {
      const shifts = hitOf(model)?.shifts ?? 1;
      const ticks = ticked(model, shifts, form);
      const consequenceNames = byTerm(SEVERITIES, (each) =>
        ticks.slots.filter(({ severity }) => severity === each).map(({ name }) => name),
      );
      return prepare.send({
        card,
        consequenceNames,
        marking: { ...wayOf(ticks), shifts },
      });
    },
    absorb({ data, form }) {
      const shifts = Number(data.key);
      const ticks = ticked(model, shifts, form);
      const absorbing = absorb(model.parent, {
        shifts,
        boxes: wayOf(ticks).boxes,
        consequences: ticks.slots
          .filter(({ checked }) => checked)
          .map(({ severity, name }) => ({ severity, name })),
      });
      return withNames(model, absorbing);
    },
  };
}

/** What can be added to a roll, on its own card or on a contest's, where a button names its `entry`. */
export function exchangeActions(model: AnyCard): CardActions {
  const { uuid: card, parent: message } = model;
  return {
    ...intentActions(model),
    applyStunt: ({ data: { entry, party, key = "", applied } }) =>
      applyStunt.send({ card, entry, party: party as Party, stunt: key, applied: applied !== "true" }),
    assist: ({ data: { entry, party, key = "", applied } }) =>
      help.send({ card, entry, party: party as Party, actor: key, helps: applied !== "true" }),
    invoke: ({ data }) =>
      invoke(message, {
        actor: data.actor ? requireParticipant(data.actor) : null,
        aspect: requireItem(data.key, "aspect", "consequence"),
        effect: data.effect as InvokeEffect,
        party: data.party as Party,
        entry: data.entry,
      }),
    refuseInvoke: ({ data }) => refuseInvoke(message, data.key ?? ""),
    takeBackInvoke: ({ data }) => takeBackInvoke.send({ card, invoke: data.key ?? "" }),
  };
}

export function rollActions(model: RollCard): CardActions {
  const { uuid: card, parent: message } = model;
  return {
    ...setupActions(model),
    ...victimActions(model),
    ...exchangeActions(model),
    defend: ({ data, form }) => {
      const burden = form.burden ? requireItem(typed(form.burden), "consequence") : undefined;
      return defend(message, { approach: data.key as Method, burden });
    },
    waiveDefence: () => waiveDefence.send({ card }),
    concede: () => concede(requireParticipant(model.target?.uuid), message),
    choose: ({ data, form }) => choose.send({ card, choice: data.key, aspectName: typed(form.aspectName) }),
    settle: ({ data, form }) =>
      withNames(
        model,
        settle(message, {
          choice: data.key || undefined,
          aspectName: typed(form.aspectName),
          consequenceName: typed(form.consequenceName),
        }),
      ),
    nameLate: ({ form }) => saveLateNames(model, form),
    settleByStunt: ({ data }) => settle(message, { defenderChoice: data.key }),
    rename: ({ data }) => askRename(requireItem(data.key, "aspect", "consequence")),
    reopen: () => reopen.send({ card }),
  };
}
