/** A contest's or a challenge's card: the score, then this round's rolls, each with its invokes. */
import { nameOf } from "../../../core/documents.ts";
import { listOf, say, t } from "../../../core/i18n.ts";
import { numeral, signed } from "../../../lib/numbers.ts";
import { obstacleTo } from "../../../requests/undo.ts";
import { isLeftToPlayer } from "../../../table/apps/roll-call.ts";
import { episodeOfCard } from "../../../table/data/episodes.ts";
import type { CardView, CardViewer } from "../../../ui/cards/view.ts";
import type { Banner, Button, CardHead, Chip, EffectLine, Maybe } from "../../../ui/windows/parts.ts";
import { ensureScene } from "../../api-scenes.ts";
import { rollInContest } from "../../api.ts";
import { charactersIn, findParticipant, stageAt, type Participant } from "../../data/cast.ts";
import { attemptIn, exchangeOf, type Attempt, type ContestCard, type Lane } from "../../data/contest-card.ts";
import { closeContest, lastRuling, reopenContest, scoreContest } from "../../requests/contest.ts";
import { leadIn, victoriesOf, VICTORIES_TO_WIN, winnerOf, type Results } from "../../rules/contest.ts";
import { resultOf } from "../../rules/exchange.ts";
import { OUTCOMES, outcomeOf } from "../../rules/outcome.ts";
import type { Method } from "../../rules/terms.ts";
import { writeAspect } from "../dialogs/new-aspect.ts";
import { invokeView, type InvokeView } from "./invoke.ts";
import { partyView, type PartyView } from "./party.ts";
import { exchangeActions } from "./roll-actions.ts";
import { OUTCOME_TONES } from "./roll.ts";
import { peopleListed } from "./setup.ts";
import { methodButtons, type MethodButton } from "./steps.ts";

interface AttemptView {
  entry: string;
  acting: PartyView | null;
  opposing: Maybe<PartyView>;
  invoke: Maybe<InvokeView>;
}

interface LaneView {
  lane: number;
  name: string;
  note: string;
  /** One mark for each victory that is needed. */
  victories: Maybe<{ label: string; marks: boolean[] }>;
  chip: Maybe<Chip>;
  attempt: Maybe<AttemptView>;
  /** Unfolds the buttons of those whose players are online, for the GM. */
  rollFor: Maybe<Button>;
  /** Where the reader could roll for several, they first pick one. */
  candidates: { panel: string; name: string; isPicked: boolean }[];
  roller: Maybe<{ actor: string; methods: MethodButton[] }>;
}

interface ContestContext {
  head: CardHead;
  rounds: EffectLine[];
  lanes: LaneView[];
  outcome: Maybe<Banner>;
  applied: EffectLine[];
  /** The GM's buttons. */
  directs: Maybe<{
    score: string;
    isScorable: boolean;
    isReady: boolean;
    twist: boolean;
    addsTasks: boolean;
  }>;
  reopen: Maybe<Button>;
}

function attemptView(card: ContestCard, attempt: Attempt, viewer: CardViewer, isOpen: boolean): AttemptView {
  const exchange = exchangeOf(card, attempt);
  const people = peopleListed(stageAt(episodeOfCard(card)), viewer);
  const opposing = partyView(exchange, "opposing", isOpen);
  const acting = partyView(exchange, "acting", isOpen);
  // A rival has no action to give up.
  const rivals = card.kind === "contest" ? card.lanes.map(({ actor }) => actor?.uuid) : [];
  return {
    entry: attempt.id,
    acting: acting && { ...acting, offers: acting.offers.filter(({ uuid }) => !rivals.includes(uuid ?? "")) },
    // The heading has the difficulty, so it is spelt out only when something adds to it.
    opposing: attempt.invokes.some(({ party }) => party === "opposing") && opposing,
    invoke: isOpen && invokeView(exchange, viewer, people, `invoke-${attempt.lane}`),
  };
}

function rollersFor(card: ContestCard, { actor: assigned }: Lane, lane: number): Participant[] {
  const candidates = assigned ? [findParticipant(assigned)] : charactersIn(stageAt(episodeOfCard(card)));
  return candidates
    .filter((actor) => actor !== null)
    .filter((actor) => actor.isOwner && card.isOpenTo(actor, lane));
}

function contestantName(lane: Lane | undefined): string {
  return lane?.actor?.name ?? lane?.task ?? "";
}

function noteOn(card: ContestCard, lane: Lane, attempt: Attempt | undefined): string {
  const difficulty = numeral(lane.difficulty);
  if (card.isPassive(lane)) return t("FAF.Fate.Contest.passiveResult", { difficulty });
  if (card.kind === "contest")
    return lane.modifier && !attempt ? `${t("FAF.Fate.Card.modifier")} ${signed(lane.modifier)}` : "";
  const who = (attempt ?? lane).actor?.name ?? t("FAF.Fate.Contest.anyone");
  return t("FAF.Fate.Contest.task", { who, difficulty });
}

function laneView(card: ContestCard, viewer: CardViewer, each: Lane, lane: number): LaneView {
  const isOpen = !card.settled && !card.undone;
  const isContest = card.kind === "contest";
  const attempt = attemptIn(card, lane, isContest ? card.round : 0);
  const outcome = attempt && resultOf(exchangeOf(card, attempt)).outcome;
  const count = victoriesOf(lane, card.scored);
  const possible = isOpen ? rollersFor(card, each, lane) : [];
  const panel = `roll-${lane}-`;
  const panelOf = ({ uuid }: Participant): string => panel + uuid;
  const folded = viewer.panel?.startsWith(panel) ? [] : possible.filter(isLeftToPlayer);
  const rollers = possible.filter((actor) => !folded.includes(actor));
  const roller = rollers.find((actor) => rollers.length === 1 || viewer.panel === panelOf(actor));
  const unrolled: Maybe<Chip> =
    isOpen && card.awaitsRoll(each, lane)
      ? rollers.length === 0 && {
          text: t("FAF.Fate.Contest.awaited"),
          icon: "fa-hourglass-half",
          tone: "mixed",
        }
      : (isOpen || !isContest) && { text: t("FAF.Call.State.excused") };
  return {
    lane,
    name: isContest ? contestantName(each) : each.task,
    note: noteOn(card, each, attempt),
    victories: isContest && {
      label: t("FAF.Fate.Contest.victories", { value: count, max: VICTORIES_TO_WIN }),
      marks: Array.from({ length: VICTORIES_TO_WIN }, (_, index) => index < count),
    },
    chip: outcome
      ? !isContest && { text: t(`FAF.Fate.Outcome.${outcome}`), tone: OUTCOME_TONES[outcome] }
      : !card.isPassive(each) && unrolled,
    attempt: attempt && attemptView(card, attempt, viewer, isOpen && card.isHere(attempt.actor)),
    rollFor: folded.length > 0 && {
      key: panel,
      label: t("FAF.Call.rollFor", { name: listOf(folded.map(nameOf)) }),
    },
    candidates: (rollers.length > 1 ? rollers : []).map((actor) => ({
      panel: panelOf(actor),
      name: nameOf(actor),
      isPicked: actor === roller,
    })),
    roller: roller && { actor: roller.uuid, methods: methodButtons(roller) },
  };
}

function roundLine({ lanes }: ContestCard, results: Results, round: number): EffectLine {
  const lead = leadIn(results);
  const data = {
    number: round + 1,
    name: contestantName(lanes[lead?.contestant ?? 0]),
    count: lead?.victories ?? 0,
  };
  const totals = results.flatMap((result, lane) =>
    result === null ? [] : `${contestantName(lanes[lane])} ${numeral(result)}`,
  );
  return {
    text: t(`FAF.Fate.Contest.${lead ? "lead" : "twist"}`, data),
    cause: totals.join(" · "),
    icon: lead ? "fa-trophy" : "fa-shuffle",
  };
}

function outcomeView(card: ContestCard): Banner {
  const winner = winnerOf(card.scored);
  const [results] = card.scored;
  if (card.kind === "challenge" && results) {
    const outcomes = results.flatMap((shifts) => (shifts === null ? [] : outcomeOf(shifts)));
    const tally = OUTCOMES.toReversed()
      .filter((outcome) => outcomes.includes(outcome))
      .map(
        (outcome) =>
          `${t(`FAF.Fate.Outcome.${outcome}`)}: ${outcomes.filter((each) => each === outcome).length}`,
      );
    const tone = outcomes.includes("failure") || outcomes.includes("tie") ? "mixed" : "good";
    return { label: t("FAF.Fate.Contest.result"), note: tally.join(" · "), tone };
  }
  if (winner === null) return { label: t("FAF.Fate.Contest.stopped"), tone: "mixed" };
  return { label: t("FAF.Fate.Contest.won"), note: contestantName(card.lanes[winner]), tone: "great" };
}

function reopenButton(card: ContestCard): Maybe<Button> {
  const step = game.user.isGM && lastRuling(card);
  if (!step || obstacleTo(game.user, card, { where: ({ request }) => request.id === step.id })) return null;
  const label = t(card.closed ? "FAF.Fate.Card.reopen" : "FAF.Fate.Contest.reopen", { number: card.round });
  return { key: step.id, label };
}

export const contestView: CardView<ContestCard, ContestContext> = {
  template: "fate/cards/contest",
  context(card, viewer) {
    const kind = t(`FAF.Fate.Contest.Kind.${card.kind}`);
    const rounds = card.kind === "contest" ? card.scored : [];
    const last = rounds.at(-1);
    const isReady = !card.lanes.some((each, lane) => card.awaitsRoll(each, lane));
    const score = t(`FAF.Fate.Contest.Score.${card.kind}`, { number: card.round + 1 });
    return {
      head: { who: card.title && kind, what: card.title || kind },
      rounds: rounds.map((results, round) => roundLine(card, results, round)),
      lanes: card.lanes.map((each, lane) => laneView(card, viewer, each, lane)),
      outcome: card.settled && outcomeView(card),
      applied: card.effects.map((effect) => ({ text: say(effect), icon: "fa-check" })),
      reopen: reopenButton(card),
      directs: game.user.isGM &&
        !card.settled &&
        !card.undone && {
          score: isReady ? score : t("FAF.Fate.Contest.Score.early", { score }),
          isReady,
          isScorable: card.isScorable,
          twist: last !== undefined && leadIn(last) === null,
          addsTasks: card.kind === "challenge",
        },
    };
  },
  actions: (card) => ({
    ...exchangeActions(card),
    roll: ({ data: { lane, actor = "", key } }) => rollInContest(card, Number(lane), actor, key as Method),
    score: () => scoreContest.send({ card: card.uuid, round: card.round }),
    twist: async () => writeAspect(await ensureScene(episodeOfCard(card)), "situation"),
    addTasks: async () => (await import("../dialogs/contest.ts")).askTasks(card),
    reopen: ({ data }) => reopenContest.send({ card: card.uuid, step: data.key ?? "" }),
    stop: () => closeContest.send({ card: card.uuid }),
  }),
};
