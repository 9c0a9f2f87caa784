/** What both games' calls for a roll, and the GM's other dialogs for several characters, share. */
import { findActor, nameOf } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { numeral } from "../../lib/numbers.ts";
import type { Reference } from "../../lib/reference.ts";
import type { CardActions, CardView, CardViewer } from "../../ui/cards/view.ts";
import { isRolling } from "../../ui/dice-so-nice.ts";
import { askForm, type FormSpec } from "../../ui/windows/dialogs.ts";
import type { Button, Chip, Maybe, Option } from "../../ui/windows/parts.ts";
import type { AnswerCard, AnyRollCall } from "../data/roll-call-card.ts";

interface Result {
  total: number;
  /** Null while the roll has none. */
  outcome: Required<Pick<Chip, "text" | "tone">> | null;
}

/** What differs between the games' calls. The actions are `answer`, and `excuse` or `stopWaiting`. */
interface CallSpec<Call, Answer> {
  heading(call: Call): CallHeading;
  /** The buttons with which the character can answer. */
  ways(call: Call, actor: Actor): Button[];
  resultOf(answer: Answer): Result;
  /** Whether the GM lets off one character at a time, or all who are left. */
  letsOff: "each" | "all";
  actions(call: Call): CardActions;
}

type CallHeading = { what: string; stakes: string; mark?: Maybe<Chip> };
type Row = Reference & {
  state: Chip;
  total: Maybe<string>;
  ways: Button[];
  rollFor: Maybe<string>;
  excuse: Maybe<string>;
};
export type CallContext = CallHeading & { rows: Row[]; tally: string; mayClose: boolean };

/** A GM could roll for anyone, but need not be offered a character whose player is online. */
export function isLeftToPlayer(actor: Actor): boolean {
  return (
    game.user.isGM &&
    game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"))
  );
}

export function callView<Call extends AnyRollCall<Answer>, Answer extends AnswerCard>(
  spec: CallSpec<Call, Answer>,
): CardView<Call, CallContext> {
  const context = (call: Call, { panel }: CardViewer): CallContext => {
    const { responses } = call;
    const results = responses.map(({ answer }) =>
      answer?.parent.isContentVisible && !isRolling(answer.parent) ? spec.resultOf(answer) : null,
    );
    const rows = responses.map(({ uuid, name, state }, index): Row => {
      const actor = call.awaits(uuid) ? findActor(uuid) : null;
      const result = results[index];
      const isFolded = actor !== null && isLeftToPlayer(actor) && panel !== uuid;
      return {
        uuid,
        name,
        state: result?.outcome ?? {
          text: t(`FAF.Call.State.${state === "waiting" && !actor ? "excused" : state}`),
        },
        total: result && numeral(result.total),
        ways: actor?.isOwner && !isFolded ? spec.ways(call, actor) : [],
        rollFor: isFolded && t("FAF.Call.rollFor", { name }),
        excuse: actor && game.user.isGM && spec.letsOff === "each" && t("FAF.Call.excuse", { name }),
      };
    });
    const mayClose = game.user.isGM && spec.letsOff === "all" && !call.settled;
    return { ...spec.heading(call), rows, tally: tallyOf(results), mayClose };
  };
  return {
    template: "table/cards/roll-call",
    context,
    actions: (call) => spec.actions(call),
    alwaysLive: true,
  };
}

/** How many had each outcome, the best first. */
function tallyOf(results: (Result | null)[]): string {
  const outcomes = results
    .filter((result) => result !== null)
    .sort((first, second) => second.total - first.total)
    .flatMap(({ outcome }) => outcome?.text ?? []);
  if (outcomes.length < 2) return "";
  return [...new Set(outcomes)]
    .map((outcome) => `${outcome}: ${outcomes.filter((each) => each === outcome).length}`)
    .join(" · ");
}

interface Ticked {
  /** The UUIDs of the ticked characters. */
  actors: string[];
}

interface CharactersSpec<Values> extends Omit<FormSpec<Values>, "context"> {
  context: Record<string, unknown>;
  /** The template gets them under this name. */
  characters: Option[];
  /** Localisation keys: there is no character at all, and none is ticked. */
  problems: { none: string; unticked: string };
}

/** A form in which the GM ticks one or more characters. */
export function askCharacters<Own>({
  characters,
  problems,
  ...spec
}: CharactersSpec<Own & Ticked>): Promise<(Own & Ticked) | null> {
  if (characters.length === 0) throw new Refusal(problems.none);
  return askForm<Own & Ticked>({
    ...spec,
    context: { ...spec.context, characters },
    validate: (values) => (values.actors.length === 0 ? t(problems.unticked) : spec.validate?.(values)),
  });
}

export function characterOption(actor: Actor): Option {
  const { uuid, img } = actor;
  return { value: uuid, label: nameOf(actor), ...(img && { img }) };
}
