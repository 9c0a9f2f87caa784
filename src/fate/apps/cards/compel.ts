/** A compel: the dialog that words it, and its card. */
import { nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { CardView } from "../../../ui/cards/view.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import type { Button, CardHead, Maybe } from "../../../ui/windows/parts.ts";
import { offerCompel } from "../../api.ts";
import type { CompelCard } from "../../data/cards.ts";
import { findParticipant, isParticipant, peopleIn, stageOf } from "../../data/cast.ts";
import { aspectLabel, type AnyAspect } from "../../data/names.ts";
import { answerCompel, judgeCompel } from "../../requests/compels.ts";

type CompelForm = { actor: string; complication: string };

/** A player speaks for the compelled character if that is theirs, and otherwise for their first in the scene. */
export async function askCompel(aspect: AnyAspect): Promise<void> {
  const bearer = isParticipant(aspect.actor) ? [aspect.actor] : [];
  const people = [...new Set([...bearer, ...peopleIn(stageOf(aspect.actor))])];
  const own = people.filter((actor) => actor.type === "fateCharacter" && actor.isOwner && !game.user.isGM);
  if (own.length === 0 && (!game.user.isGM || people.length === 0))
    throw new Refusal("FAF.Fate.Compel.nobody");
  const first = (bearer[0] ?? own[0] ?? people[0])?.uuid;
  const proposer = (compelled = first): string | undefined =>
    (own.find(({ uuid }) => uuid === compelled) ?? own[0])?.uuid;

  await askForm<CompelForm>({
    game: "fate",
    title: t("FAF.Fate.Sheet.compel", { name: aspect.name }),
    submit: t("FAF.Fate.Compel.submit"),
    icon: "fa-hand-point-right",
    template: "fate/dialogs/compel",
    context: (values) => ({
      first,
      people: people.map((actor) => ({ value: actor.uuid, label: nameOf(actor) })),
      terms:
        !game.user.isGM &&
        t(`FAF.Fate.Compel.${proposer(values?.actor) === (values?.actor ?? first) ? "onSelf" : "onOther"}`),
    }),
    act: (form) => offerCompel({ ...form, aspect: aspect.uuid, by: proposer(form.actor) }),
  });
}

interface CompelContext {
  head: CardHead;
  quote: string;
  complication: string;
  by: Maybe<string>;
  answer: Maybe<string>;
  terms: string;
  buttons: (Button & { action: string; primary: boolean })[];
}

export const compelView: CardView<CompelCard, CompelContext> = {
  template: "fate/cards/compel",
  context(card) {
    const actor = findParticipant(card.actor);
    const mayAnswer = !card.undone && (card.proposed ? game.user.isGM : actor?.isOwner);
    // Declining gives the proposer their stake back, so it stays on offer when the character is gone.
    const [action, keys] = card.proposed
      ? ["judge", actor ? ["approve", "decline"] : ["decline"]]
      : ["answer", ["accept", "refuse"]];
    return {
      head: { who: card.actor.name, what: t("FAF.Fate.Compel.title"), img: actor?.img },
      quote: aspectLabel(card.aspect),
      complication: card.complication,
      by: card.by && t("FAF.Fate.Compel.by", { name: card.by.name }),
      answer: card.answer && t(`FAF.Fate.Compel.Answer.${card.answer}`),
      terms: t(`FAF.Fate.Compel.${card.proposed ? "proposal" : "offer"}`),
      buttons: (mayAnswer ? keys : []).map((key, index) => ({
        action,
        key,
        label: t(`FAF.Fate.Compel.Button.${key}`),
        primary: index === 0,
      })),
    };
  },
  actions: ({ uuid: card }) => ({
    answer: ({ data }) => answerCompel.send({ card, accepted: data.key === "accept" }),
    judge: ({ data }) => judgeCompel.send({ card, approved: data.key === "approve" }),
  }),
};
