/** The small questions that several sheets and cards ask. */
import { packedEntries, worldItems, type CatalogueEntry } from "../../../core/catalogue.ts";
import type { ItemOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import { LONGEST_TEXT } from "../../../requests/payload.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import type { Option } from "../../../ui/windows/parts.ts";
import type { Character } from "../../data/people.ts";
import { changeRespect } from "../../requests/respect.ts";
import type { RespectStep } from "../../rules/standing.ts";

interface Question {
  title: string;
  intro: string;
  submit: string;
  icon: string;
  prompt?: string;
  danger?: boolean;
  act: (reason: string) => unknown;
}

/** Asks for a few words, which may be left out. */
export async function askReason({ intro, prompt, act, ...dialog }: Question): Promise<void> {
  await askForm<{ reason: string }>({
    ...dialog,
    game: "mafia",
    template: "mafia/dialogs/reason",
    context: { intro, prompt: prompt ?? t("FAF.Mafia.Ties.reason") },
    validate: ({ reason }) => lengthProblem(reason),
    act: ({ reason }) => act(reason),
  });
}

/** Said in the dialog, since the writer would name only a field of its request. */
export function lengthProblem(...texts: (string | undefined)[]): string | null {
  const fits = texts.every((text = "") => text.trim().length <= LONGEST_TEXT);
  return fits ? null : t("FAF.Mafia.Ties.tooLong", { limit: LONGEST_TEXT });
}

type Kind = "playbook" | "contact" | "member" | "party" | "job";

/** Resolves to the UUID of the chosen entry. */
export async function pickOne(kind: Kind, entries: CatalogueEntry[]): Promise<string | null> {
  if (entries.length === 0) throw new Refusal(`FAF.Mafia.Pick.None.${kind}`);
  const title = t(`FAF.Mafia.Pick.Title.${kind}`);
  const answer = await askForm<{ picked: string | null }>({
    game: "mafia",
    title,
    submit: t("FAF.Mafia.Pick.submit"),
    template: "mafia/dialogs/pick",
    context: { title, entries: entries.map(({ uuid, name, img }) => ({ value: uuid, label: name, img })) },
    validate: ({ picked }) => (picked ? null : t("FAF.Mafia.Pick.nothing")),
  });
  return answer?.picked ?? null;
}

export function catalogueOf(type: "playbook" | "contact"): CatalogueEntry[] {
  return [...worldItems(type), ...packedEntries(type)];
}

export async function askRespect(character: Character, step: RespectStep): Promise<void> {
  await askReason({
    title: `${t(`FAF.Mafia.Respect.Title.${step}`)}: ${character.name}`,
    intro: t(`FAF.Mafia.Respect.Text.${step}`),
    submit: t(`FAF.Mafia.Respect.Step.${step}`),
    icon: "fa-stamp",
    danger: step !== "restore",
    act: (reason) => changeRespect.send({ actor: character.uuid, step, reason }),
  });
}

export function moveOption({ uuid, name, img, system }: ItemOf<"move">): Option {
  return { value: uuid, label: name, hint: system.trigger, ...(img && { img }) };
}
