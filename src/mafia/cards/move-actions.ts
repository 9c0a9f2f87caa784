import type { CardActions } from "../../foundry/cards/card.ts";
import { requireActor } from "../../foundry/documents.ts";
import { affectTarget } from "../commands/affect-target.ts";
import { aimMove } from "../commands/aim-move.ts";
import { approveMove } from "../commands/approve-move.ts";
import { chooseOptions } from "../commands/choose-options.ts";
import { flipMark } from "../commands/flip-mark.ts";
import { recordMoveDebts } from "../commands/record-move-debts.ts";
import { chooseAdvance } from "../family/advances.ts";
import type { Mark } from "../rules/reckoning.ts";
import type { MoveCard } from "./move-card.ts";

export function moveActions({ uuid: card, roller, move }: MoveCard): CardActions {
  const longestList = Math.max(...Object.values(move.outcomes).map(({ options }) => options.length));
  const indexes = Array.from({ length: longestList }, (_, index) => index);
  return {
    flip: ({ data }) => flipMark.send({ card, mark: data.key as Mark, value: data.value === "true" }),
    pickOne: ({ data }) => chooseOptions.send({ card, chosen: [Number(data.key)] }),
    pickSeveral: ({ form }) =>
      chooseOptions.send({ card, chosen: indexes.filter((index) => form[`option${index}`]) }),
    approve: ({ data }) => approveMove.send({ card, seen: data.key ?? "" }),
    aim: ({ data }) => aimMove.send({ card, target: data.key || null }),
    affectTarget: ({ data }) => affectTarget.send({ card, seen: data.key ?? "" }),
    debtWithActor: ({ data }) => recordMoveDebts.send({ card, party: { uuid: data.key ?? "", name: "" } }),
    debtWithStranger: ({ form }) =>
      recordMoveDebts.send({ card, party: { uuid: null, name: form.stranger as string } }),
    chooseAdvance: () => chooseAdvance(requireActor(roller.uuid, "mafiaCharacter")),
  };
}
