import { t } from "../../foundry/text.ts";
import { changeRespect } from "../commands/change-respect.ts";
import type { Character } from "../people.ts";
import type { RespectStep } from "../rules/respect.ts";
import { askReason } from "./reason.ts";

export async function askRespect(character: Character, step: RespectStep): Promise<void> {
  const reason = await askReason({
    title: `${t(`FAF.Mafia.Respect.Title.${step}`)}: ${character.name}`,
    intro: t(`FAF.Mafia.Respect.Text.${step}`),
    submit: t(`FAF.Mafia.Respect.Step.${step}`),
    icon: "fa-stamp",
    danger: step !== "restore",
  });
  if (reason !== null) await changeRespect.send({ actor: character.uuid, step, reason });
}
