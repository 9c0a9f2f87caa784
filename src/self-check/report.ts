import { t } from "../core/i18n.ts";
import { GROUPS, type Finding } from "./check.ts";

const MARKS = { passed: "[ok]", failed: "[FAILED]", untried: "[--]" };

/** The checks with a player are there only if one was asked. */
export function groupsOf(checks: Pick<Finding, "group">[]): Finding["group"][] {
  return GROUPS.filter((group) => checks.some((check) => check.group === group));
}

export function countOf(findings: Finding[], verdict: Finding["verdict"]): number {
  return findings.filter((finding) => finding.verdict === verdict).length;
}

export function summaryOf(findings: Finding[]): string {
  const count = countOf(findings, "failed");
  const verdict = count > 0 ? t("FAF.SelfCheck.failures", { count }) : t("FAF.SelfCheck.noFailures");
  return `${verdict} ${t("FAF.SelfCheck.tally", { passed: countOf(findings, "passed"), total: findings.length })}`;
}

/** Plain text for a bug report. It says what is installed, and nothing about the world or who plays in it. */
export function reportOf(findings: Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const heading = [
    `${game.system.title} ${game.system.version} · Foundry ${game.version} · ${game.i18n.lang}`,
    navigator.userAgent,
    t("FAF.SelfCheck.modules", { list: modules.join(", ") || "—" }),
    summaryOf(findings),
  ];
  const sections = groupsOf(findings).map((group) => [
    t(`FAF.SelfCheck.Group.${group}`),
    ...findings.filter((finding) => finding.group === group).flatMap(linesOf),
  ]);
  return [heading, ...sections].map((lines) => lines.join("\n")).join("\n\n");
}

function linesOf({ verdict, id, label, details }: Finding): string[] {
  return [`${MARKS[verdict]} ${id}: ${label}`, ...details.map((detail) => `    ${detail}`)];
}
