import { t } from "../core/i18n.ts";
import { rulesets } from "../ui/ruleset.ts";
import { Untried, type Check, type Finding } from "./check.ts";
import { documentChecks } from "./document-checks.ts";
import { packChecks } from "./pack-checks.ts";
import { pageChecks } from "./page-checks.ts";
import { rollChecks } from "./roll-checks.ts";
import { Scratch } from "./scratch.ts";
import { sheetChecks } from "./sheet-checks.ts";

/** A check that hangs must not keep the others from the report. */
const TIME_LIMIT_MS = 30_000;

export async function allChecks(): Promise<Check[]> {
  const rolls = await Promise.all(rulesets.map(rollChecks));
  return [
    ...pageChecks(),
    ...documentChecks(),
    ...packChecks(),
    ...rulesets.flatMap(sheetChecks),
    ...rolls.flat(),
  ];
}

export function othersOnline(): User[] {
  return game.users.filter((user) => user.active && user.id !== game.user.id);
}

/** Never rejects, and leaves no document behind without saying so. */
export async function runCheck(check: Check): Promise<Finding> {
  const { group, id, label } = check;
  const scratch = new Scratch();
  const errors: unknown[] = [];
  const stopListening = listenForErrors((error) => errors.push(error));
  try {
    // Foundry tells everyone even of a private roll, and a new character joins the cast of the current scene.
    if (check.writes && othersOnline().some((user) => user !== check.witness))
      throw new Untried(t("FAF.SelfCheck.Untried.company"));
    await inTime(check.run(scratch));
  } catch (error) {
    errors.unshift(error);
  }
  const leftovers = check.writes ? await scratch.clear() : [];
  stopListening();

  const details = [
    ...errors.map(describe),
    ...leftovers.map((error) => t("FAF.SelfCheck.notRemoved", { reason: describe(error) })),
  ];
  const isUntried = details.length === 1 && errors[0] instanceof Untried;
  return { group, id, label, details, verdict: isUntried ? "untried" : details.length ? "failed" : "passed" };
}

/** Foundry catches what goes wrong in hooks and in preparing data, and only tells its `error` hook. */
function listenForErrors(note: (error: unknown) => void): () => void {
  const hook = Hooks.on("error", (...[, error]: unknown[]) => note(error));
  const onRejection = ({ reason }: PromiseRejectionEvent): void => note(reason);
  window.addEventListener("unhandledrejection", onRejection);
  return () => {
    Hooks.off("error", hook);
    window.removeEventListener("unhandledrejection", onRejection);
  };
}

function inTime(work: unknown): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(t("FAF.SelfCheck.tooSlow"))), TIME_LIMIT_MS);
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** An error of the language itself comes with the place where it was thrown, less the server's address. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const place = error.name === "Error" ? null : /[\w.-]+\.m?js:\d+:\d+/.exec(error.stack ?? "");
  return place ? `${error.name}: ${error.message} (${place[0]})` : error.message;
}
