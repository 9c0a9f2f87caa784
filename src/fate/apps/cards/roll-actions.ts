/** What the controls of a roll card do. A control's values are only claims: each request checks its own. */
import { findItem, requireItem } from "../../../core/documents.ts";
import { byTerm } from "../../../lib/objects.ts";
import type { CardActions, CardEvent } from "../../../ui/cards/view.ts";
import { absorb, concede, defend, invoke, refuseInvoke, settle } from "../../api.ts";
import { requireParticipant } from "../../data/cast.ts";
import { capacityOf, effectsOf } from "../../data/circumstances.ts";
import type { RollCard } from "../../data/roll-card.ts";
import { waiveDefence } from "../../requests/defend.ts";
import { takeBackInvoke } from "../../requests/invoke.ts";
import { arrange } from "../../requests/roll.ts";
import { choose, prepare, reopen } from "../../requests/settle.ts";
import { applyStunt } from "../../requests/stunts.ts";
import { INTENTS, personOf, type InvokeEffect, type Party } from "../../rules/exchange.ts";
import { SEVERITIES, type Action, type Method } from "../../rules/terms.ts";
import { askRename } from "../dialogs/new-aspect.ts";
import { ticksOf, wayOf } from "./absorb.ts";

function typed(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function setupActions({ uuid: card, action }: RollCard): CardActions {
  return {
    setAction: ({ data }) => arrange.send({ card, action: data.key as Action }),
    setTarget: ({ form }) => {
      const picked = typed(form.target) || null;
      // An Overcome has one list for both people and obstacles.
      if (findItem(picked, "aspect", "consequence")) return arrange.send({ card, aim: picked });
      return arrange.send({ card, target: picked, ...(action === "overcome" && { aim: null }) });
    },
    setDifficulty: ({ form }) => arrange.send({ card, difficulty: form.difficulty as number | null }),
    setAim: ({ form }) => {
      const intent = INTENTS.find((each) => each === form.aim);
      return arrange.send(intent ? { card, intent } : { card, aim: typed(form.aim) });
    },
    nameAspect: ({ form }) => choose.send({ card, aspectName: typed(form.aspectName) }),
  };
}

/** The ticks of the damage form, with the names that are typed in it. */
function ticked(card: RollCard, { data, form }: CardEvent): ReturnType<typeof ticksOf> {
  const victim = requireParticipant(personOf(card, card.hit?.party ?? "opposing")?.uuid);
  const { boxes, slots } = ticksOf(card, capacityOf(victim), Number(data.key), form);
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
    nameConsequence(event) {
      const ticks = ticked(model, event);
      const consequenceNames = byTerm(SEVERITIES, (each) =>
        ticks.slots.filter(({ severity }) => severity === each).map(({ name }) => name),
      );
      return prepare.send({
        card,
        consequenceNames,
        marking: { ...wayOf(ticks), shifts: Number(event.data.key) },
      });
    },
    absorb(event) {
      const ticks = ticked(model, event);
      return absorb(model.parent, {
        shifts: Number(event.data.key),
        boxes: wayOf(ticks).boxes,
        consequences: ticks.slots
          .filter(({ checked }) => checked)
          .map(({ severity, name }) => ({ severity, name })),
      });
    },
  };
}

export function rollActions(model: RollCard): CardActions {
  const { uuid: card, parent: message } = model;
  return {
    ...setupActions(model),
    ...victimActions(model),
    applyStunt: ({ data: { party, key = "", applied } }) =>
      applyStunt.send({ card, party: party as Party, stunt: key, applied: applied !== "true" }),
    defend: ({ data, form }) => {
      const burden = form.burden ? requireItem(typed(form.burden), "consequence") : undefined;
      return defend(message, { approach: data.key as Method, burden });
    },
    waiveDefence: () => waiveDefence.send({ card }),
    concede: () => concede(requireParticipant(model.target?.uuid), message),
    invoke: ({ data }) =>
      invoke(message, {
        actor: data.actor ? requireParticipant(data.actor) : null,
        aspect: requireItem(data.key, "aspect", "consequence"),
        effect: data.effect as InvokeEffect,
        party: data.party as Party,
      }),
    refuseInvoke: ({ data }) => refuseInvoke(message, data.key ?? ""),
    takeBackInvoke: ({ data }) => takeBackInvoke.send({ card, invoke: data.key ?? "" }),
    choose: ({ data, form }) => choose.send({ card, choice: data.key, aspectName: typed(form.aspectName) }),
    settle: ({ data, form }) =>
      settle(message, {
        choice: data.key || undefined,
        aspectName: typed(form.aspectName),
        consequenceName: typed(form.consequenceName),
      }),
    settleByStunt: ({ data }) => settle(message, { defenderChoice: data.key }),
    rename: ({ data }) => askRename(requireItem(data.key, "aspect", "consequence")),
    reopen: () => reopen.send({ card }),
  };
}
