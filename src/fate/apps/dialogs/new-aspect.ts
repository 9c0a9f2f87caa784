import { isActor, requireActor } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { episodeOf, type Episode } from "../../../table/data/episodes.ts";
import { appendItem } from "../../../ui/sheets/items.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import { optionsOf } from "../../../ui/windows/parts.ts";
import { backdropsAt, isPlayed } from "../../data/cast.ts";
import type { AnyAspect } from "../../data/names.ts";
import { renameAspect } from "../../requests/rename.ts";
import { SPANS, type Span } from "../../rules/recovery.ts";
import { ASPECT_KINDS, SEVERITIES, SIDES, type AspectKind, type Side } from "../../rules/terms.ts";

interface AspectForm {
  name: string;
  kind?: AspectKind;
  hidden?: boolean;
  opposition?: number | null;
  side?: Side | null;
  span?: Span;
}

/** Asks for an aspect's words and puts it on the actor. */
export async function writeAspect(actor: Actor, suggestedKind: string | undefined): Promise<void> {
  const suggested = ASPECT_KINDS.find((kind) => kind === suggestedKind) ?? "character";
  const isPlayedScene = isActor(actor, "fateScene") && isPlayed(actor);
  await askForm<AspectForm>({
    game: "fate",
    title: t("FAF.Fate.NewAspect.title", { name: actor.name }),
    submit: t("FAF.Fate.NewAspect.submit"),
    template: "fate/dialogs/new-aspect",
    context: (values) => ({
      kind: values?.kind ?? suggested,
      example: t(`FAF.Fate.NewAspect.Example.${values?.kind ?? suggested}`),
      kinds: actor.type !== "fateScene" && optionsOf(ASPECT_KINDS, (kind) => `FAF.Fate.AspectKind.${kind}`),
      spans: isPlayedScene && game.user.isGM && optionsOf(SPANS, (span) => `FAF.Fate.Span.${span}`),
      sides: optionsOf(SIDES, (side) => `FAF.Fate.Side.${side}`),
    }),
    async act({ name, kind = suggested, hidden = false, opposition = null, side, span = "scene" }) {
      await appendItem(span === "scene" ? actor : await backdropFor(episodeOf(actor), span), {
        name,
        type: "aspect",
        system: { kind, hidden, opposition, freeInvokes: side ? { [side]: 1 } : {} },
      });
    },
  });
}

async function backdropFor(episode: Episode | null, span: Span): Promise<Actor> {
  const known = backdropsAt(episode).find(({ system }) => system.span === span);
  if (known) return known;
  const own = span === "episode" ? episode : null;
  const name = own ? t("FAF.Fate.Span.of", { name: own.name }) : t(`FAF.Fate.Span.Aspects.${span}`);
  const made = await Actor.implementation.create({
    name,
    type: "fateScene",
    system: { span, episode: own?.uuid },
  });
  return requireActor(made?.uuid);
}

export async function askRename({ uuid, name }: AnyAspect): Promise<void> {
  await askForm<{ name: string }>({
    game: "fate",
    title: t("FAF.Fate.NewAspect.rename", { name }),
    submit: t("FAF.Fate.NewAspect.submit"),
    template: "fate/dialogs/rename",
    context: { name },
    act: (form) => renameAspect.send({ aspect: uuid, name: form.name }),
  });
}

/** For harm that the story deals, with no roll. */
export async function writeConsequence(actor: Actor, slot: string | undefined): Promise<void> {
  const severity = SEVERITIES.find((each) => each === slot) ?? "mild";
  await askForm<{ name: string }>({
    game: "fate",
    title: t("FAF.Fate.NewConsequence.title", { severity: t(`FAF.Fate.Severity.${severity}`) }),
    submit: t("FAF.Fate.NewAspect.submit"),
    template: "fate/dialogs/new-consequence",
    context: { example: t(`FAF.Fate.NewConsequence.Example.${severity}`) },
    act: ({ name }) => appendItem(actor, { name, type: "consequence", system: { severity } }),
  });
}
