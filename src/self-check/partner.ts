/** The side of a player who takes part in the GM's self-check. Nothing is done in their page until they agree. */
import { t } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { writerClaim } from "../requests/writer-tab.ts";
import { rulesets } from "../ui/ruleset.ts";
import { askConfirm } from "../ui/windows/dialogs.ts";
import { expectSame, expectSoon } from "./check.ts";
import { expectDrawn, type SampleRoll } from "./roll-checks.ts";
import { isMarked } from "./scratch.ts";

/** What a GM may ask of a player's page. `subject` is the id of a temporary actor. */
const QUESTIONS = {
  /** Resolves to the id of the card. */
  async roll(subject: string): Promise<string> {
    const actor = await arrived(subject);
    const message = await (await partnersRoll()).play(actor, actor);
    if (!message) throw new Error(t("FAF.SelfCheck.missing", { what: "ChatMessage" }));
    expectSame("isAuthor", message.isAuthor, true);
    await expectDrawn(message);
    return message.id ?? "";
  },

  async look(subject: string): Promise<WorldView> {
    expectSame("actor.visible", (await arrived(subject)).visible, false);
    return worldView();
  },

  end(): void {
    agreedWith = null;
  },
};

export type Question = keyof typeof QUESTIONS | "invite";

/** The answer to an invitation. `sender` is who the server said had sent it. */
export interface Consent {
  agreed: boolean;
  sender: string | null;
}

interface WorldView {
  writerTab: string | null;
  settings: Record<string, unknown>;
}

let agreedWith: string | null = null;

/** Gives undefined for a question that this page must not answer. */
export function answer(question: Question, subject: string, senderId: unknown): Promise<unknown> | undefined {
  if (question === "invite") return invite(senderId);
  if (agreedWith === null || senderId !== agreedWith) return undefined;
  return Promise.resolve(QUESTIONS[question](subject));
}

async function invite(senderId: unknown): Promise<Consent> {
  const sender = game.users.find(({ id }) => id === senderId);
  const agreed =
    sender?.isGM === true &&
    (await askConfirm({
      title: t("FAF.SelfCheck.title"),
      text: t("FAF.SelfCheck.Partner.invitation", { name: sender.name }),
      submit: t("FAF.SelfCheck.Partner.agree"),
    }));
  if (agreed) agreedWith = sender.id;
  return { agreed, sender: sender?.id ?? null };
}

/** A roll that changes its roller, and so needs the GM's page to write both an actor and a card. */
export async function partnersRoll(): Promise<SampleRoll> {
  const samples = await Promise.all(rulesets.map((ruleset) => ruleset.sampleRolls()));
  const sample = samples.flat().find(({ changes, opponent }) => changes && !opponent);
  if (!sample) throw new Error(t("FAF.SelfCheck.missing", { what: "SampleRoll" }));
  return sample;
}

/** What must be the same in every page. */
export function worldView(): WorldView {
  const settings = [...game.settings.settings.values()]
    .filter(({ namespace, scope }) => namespace === SYSTEM_ID && scope === "world")
    .map(({ key }): [string, unknown] => [key, game.settings.get(SYSTEM_ID as "core", key as "rollMode")]);
  return { writerTab: writerClaim(), settings: Object.fromEntries(settings) };
}

async function arrived(id: string): Promise<Actor> {
  await expectSoon("game.actors.has", () => game.actors.has(id), true);
  const actor = game.actors.get(id, { strict: true });
  expectSame("temporary", isMarked(actor), true);
  return actor;
}
