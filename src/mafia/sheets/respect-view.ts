import { language, t } from "../../foundry/text.ts";
import { playbookOf } from "../family/playbooks.ts";
import type { Character } from "../people.ts";
import { isFamilyDecision, RESPECT_STEPS, respectObstacle } from "../rules/respect.ts";

const ICONS = { suspect: "fa-user-secret", restore: "fa-hand-holding-heart", exile: "fa-door-open" };
const TONES = { suspect: "mixed", restore: "good", exile: "bad" };
const MINUTES_IN = { day: 24 * 60, hour: 60, minute: 1 } as const;

export function respectView(character: Character): object {
  const { respected, suspectSince, status } = character.system;
  const steps = RESPECT_STEPS.filter(
    (step) => !respectObstacle(character.system, step) && (game.user.isGM || !isFamilyDecision(step)),
  );
  const standing = status === "exiled" ? "exile" : respected ? "restore" : "suspect";
  return {
    tone: TONES[standing],
    standing: t(`FAF.Mafia.Respect.Stamp.${standing}`),
    since:
      !respected && suspectSince !== null && t("FAF.Mafia.Respect.since", { ago: timeAgo(suspectSince) }),
    conditions: playbookOf(character)?.system.respect,
    steps: steps.map((key) => ({ key, label: t(`FAF.Mafia.Respect.Step.${key}`), icon: ICONS[key] })),
  };
}

function timeAgo(time: number): string {
  const minutes = (Date.now() - time) / 60_000;
  const unit = (["day", "hour", "minute"] as const).find((each) => minutes >= MINUTES_IN[each]);
  if (!unit) return t("FAF.Mafia.Respect.justNow");
  return new Intl.RelativeTimeFormat(language()).format(-Math.floor(minutes / MINUTES_IN[unit]), unit);
}
