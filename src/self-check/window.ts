import { requireGM } from "../core/documents.ts";
import { listOf, t } from "../core/i18n.ts";
import { templatePath } from "../core/system.ts";
import { copyFrom } from "../ui/copy.ts";
import type { Maybe, Tone } from "../ui/windows/parts.ts";
import type { Watched } from "../ui/windows/watch.ts";
import {
  guarded,
  LiveWindow,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "../ui/windows/window.ts";
import type { Check, Finding } from "./check.ts";
import { playerChecks, releasePlayer } from "./player-checks.ts";
import { countOf, groupsOf, reportOf, summaryOf } from "./report.ts";
import { allChecks, othersOnline, runCheck } from "./run.ts";

type GroupView = { name: string; score: string; tone: Tone; failures: Finding[]; reasons: string[] };

interface SelfCheckContext extends WindowContext {
  running: boolean;
  status: string;
  company: Maybe<string>;
  partners: { id: string | null; name: string }[];
  groups: Maybe<GroupView[]>;
  report: Maybe<string>;
}

/** Closing it does not stop a run, which must clear up after itself. Opened again, it shows how far that has got. */
export class SelfCheckWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "faf-self-check",
    window: { title: "FAF.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 560, height: 560 },
    actions: guarded<SelfCheckWindow>({
      start() {
        return this.#run();
      },
      startWith(_event, { dataset }) {
        return this.#run(game.users.get(dataset.key ?? ""));
      },
      copy() {
        return this.#copy();
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("self-check/window") } };

  protected override readonly watched: readonly Watched[] = ["User"];

  #checks: Check[] = [];
  #findings: Finding[] = [];
  #isRunning = false;
  #status = "";

  protected override async _prepareContext(options: RenderOptions): Promise<SelfCheckContext> {
    const findings = this.#findings;
    const others = othersOnline();
    const isDone = !this.#isRunning && findings.length > 0;
    return {
      ...(await super._prepareContext(options)),
      running: this.#isRunning,
      status: this.#status,
      company:
        others.length > 0 && t("FAF.SelfCheck.company", { names: listOf(others.map(({ name }) => name)) }),
      partners: others.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ id, name })),
      groups: this.#checks.length > 0 && groupsOf(this.#checks).map((group) => this.#groupView(group)),
      report: isDone && reportOf(findings),
    };
  }

  #groupView(group: Check["group"]): GroupView {
    const findings = this.#findings.filter((finding) => finding.group === group);
    const total = this.#checks.filter((check) => check.group === group).length;
    const [passed, failures] = [
      countOf(findings, "passed"),
      findings.filter(({ verdict }) => verdict === "failed"),
    ];
    const reasons = findings.filter(({ verdict }) => verdict === "untried").flatMap(({ details }) => details);
    return {
      name: t(`FAF.SelfCheck.Group.${group}`),
      score: t("FAF.SelfCheck.score", { passed, total }),
      tone: failures.length > 0 ? "bad" : passed === total ? "good" : "mixed",
      failures,
      reasons: [...new Set(reasons)],
    };
  }

  async #run(partner?: User): Promise<void> {
    requireGM(game.user);
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#findings = [];
    try {
      this.#checks = await allChecks();
      // First, so that the player is not kept waiting.
      if (partner) this.#checks.unshift(...(await this.#invite(partner)));
      for (const check of this.#checks) {
        this.#status = t("FAF.SelfCheck.checking", { label: check.label });
        await this.render();
        this.#findings.push(await runCheck(check));
      }
      this.#status = summaryOf(this.#findings);
    } finally {
      if (partner) releasePlayer(partner);
      this.#isRunning = false;
      await this.render({ force: true });
      this.element.querySelector<HTMLElement>("[data-action=copy]")?.focus();
    }
  }

  async #invite(partner: User): Promise<Check[]> {
    this.#status = t("FAF.SelfCheck.Partner.waiting", { name: partner.name });
    await this.render();
    return playerChecks(partner);
  }

  async #copy(): Promise<void> {
    const copied = await copyFrom(this.element.querySelector("textarea"));
    this.#status = t(`FAF.Transfer.Copy.Status.${copied ? "copied" : "byHand"}`);
    await this.render();
  }
}
