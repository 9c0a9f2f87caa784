/** Applications as a player and a GM meet them: in the first run, the sidebar, a sheet and the GM's screen. */
import { owns, requireActor } from "../../core/documents.ts";
import { listOf, t } from "../../core/i18n.ts";
import { notify } from "../../core/refusal.ts";
import { GAMES, type GameId } from "../../core/system.ts";
import { valueAt } from "../../lib/objects.ts";
import { rulesetOf, type Question } from "../../ui/ruleset.ts";
import { openSheet } from "../../ui/sheets/items.ts";
import { addDirectoryButton } from "../../ui/sidebar.ts";
import { askForm } from "../../ui/windows/dialogs.ts";
import type { Actions, AnyWindow } from "../../ui/windows/window.ts";
import { applicationsApi } from "../api.ts";
import { applicationOf, applicationsSetting, isApplicant, type Check } from "../data/application.ts";
import { approvedItems } from "../data/approved-list.ts";
import { draftOf } from "../data/draft.ts";
import { actorsOf } from "../data/roster.ts";
import { LONGEST_COMMENT } from "../requests/applications.ts";

export function forumQuestion(): Question {
  return {
    name: "forum",
    label: t("FAF.Application.Forum.question"),
    options: ["table", "forum"].map((value) => ({
      value,
      label: t(`FAF.Application.Forum.${value}.label`),
      hint: t(`FAF.Application.Forum.${value}.hint`),
    })),
    value: applicationsSetting.get() ? "forum" : "table",
    answer: (value) => applicationsSetting.set(value === "forum"),
  };
}

export function offerApplications(): void {
  addDirectoryButton({
    id: "application",
    icon: "fa-file-signature",
    label: "FAF.Application.open",
    visible: () => !game.user.isGM && applicationsSetting.get(),
    async onClick() {
      const [unfinished] = draftOf(game.user) ? [] : applicantsOf().filter(({ isOwner }) => isOwner);
      if (unfinished) await openSheet(unfinished, { editing: true });
      else await (await import("./draft-window.ts")).DraftWindow.open();
    },
  });
  // On a forum, whoever's move it is was most likely away when it became so.
  Hooks.once("ready", () => applicantsOf().forEach(announce));
  Hooks.on("createActor", (actor) => void (isApplicant(actor) && announce(actor)));
  Hooks.on("updateActor", (actor, changes) => {
    if (valueAt(changes, "system.application.status")) announce(actor);
  });
}

function announce(character: Actor): void {
  const status = applicationOf(character)?.status;
  const isForThem = game.user.isGM === (status === "submitted") && character.isOwner && !character.pack;
  if (isForThem) notify("info", t(`FAF.Application.News.${status}`, { name: character.name }));
}

function applicantsOf(gameIds: readonly GameId[] = GAMES): Actor[] {
  return gameIds.flatMap((id): readonly Actor[] => actorsOf(`${id}Character`)).filter(isApplicant);
}

/** The `faf.table.application` part. */
export interface ApplicationView {
  actor: Actor;
  players: string;
  status: string;
  isSubmitted: boolean;
  comment: string;
  unmet: Check[];
}

/** Null for a character who is approved, or another player's. */
export function applicationView(actor: Actor): ApplicationView | null {
  const application = applicationOf(actor);
  if (!application || !isApplicant(actor) || !actor.isOwner || actor.pack) return null;
  const players = game.users.filter((user) => !user.isGM && owns(user, actor));
  return {
    actor,
    players: listOf(players.map(({ name }) => name)),
    status: t(`FAF.Application.Status.${application.status}`),
    isSubmitted: application.status === "submitted",
    comment: application.comment,
    unmet: (rulesetOf(actor)?.application.checks(actor) ?? []).filter(({ done }) => !done),
  };
}

/** Those that wait for the GM. */
export function submittedViews(gameId: GameId): ApplicationView[] {
  return applicantsOf([gameId])
    .flatMap((actor) => applicationView(actor) ?? [])
    .filter(({ isSubmitted }) => isSubmitted);
}

/** The world's list for this game. */
export function approvedIn(gameId: GameId): Item[] {
  const type = rulesetOf({ type: `${gameId}Character` })?.application.listed;
  return type ? approvedItems(type) : [];
}

/** For a window that shows the `faf.table.application` part. */
export const applicationActions: Actions<AnyWindow> = {
  openApplication: (_event, { dataset }) => openSheet(requireActor(dataset.key)),
  submitApplication: (_event, { dataset }) => applicationsApi.submit(requireActor(dataset.key)),
  approveApplication: (_event, { dataset }) => applicationsApi.approve(requireActor(dataset.key)),
  sendBackApplication: (_event, { dataset }) => askToSendBack(requireActor(dataset.key)),
};

async function askToSendBack(character: Actor): Promise<void> {
  const unmet = applicationView(character)?.unmet.map(({ text }) => `• ${text}`) ?? [];
  await askForm<{ comment: string }>({
    game: rulesetOf(character)?.id,
    title: t("FAF.Application.SendBack.title", { name: character.name }),
    submit: t("FAF.Application.SendBack.submit"),
    icon: "fa-reply",
    width: 480,
    template: "table/dialogs/send-back",
    context: { comment: unmet.length > 0 ? [t("FAF.Application.SendBack.unmet"), ...unmet].join("\n") : "" },
    validate: ({ comment }) =>
      comment.length > LONGEST_COMMENT
        ? t("FAF.Application.SendBack.tooLong", { limit: LONGEST_COMMENT })
        : null,
    act: ({ comment }) => applicationsApi.sendBack(character, comment),
  });
}
