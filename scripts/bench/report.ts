import { readFileSync, writeFileSync } from "node:fs";
import { formatted } from "../lib/format.ts";
import { fromRoot } from "../lib/paths.ts";

export interface Budget {
  text: string;
  isMet: boolean;
}

export interface Section {
  heading: string;
  columns: string[];
  rows: { cells: string[]; budget?: Budget }[];
}

const PAGE = fromRoot("docs/performance.md");
const FIGURES = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;

export function missedBudgets(sections: Section[]): string[] {
  return sections.flatMap(({ rows }) =>
    rows.flatMap(({ cells, budget }) => (budget?.isMet === false ? `${cells[0]}: ${budget.text}` : [])),
  );
}

export function markdownOf(machine: string, sections: Section[]): Promise<string> {
  return formatted(PAGE, [machine, ...sections.map(tableOf)].join("\n\n"));
}

export async function writeFigures(markdown: string): Promise<void> {
  const page = readFileSync(PAGE, "utf8");
  if (!FIGURES.test(page)) throw new Error(`${PAGE} has lost the comments that mark its figures`);
  const updated = page.replace(FIGURES, () => `\n${markdown}\n`);
  writeFileSync(PAGE, await formatted(PAGE, updated));
}

function tableOf({ heading, columns, rows }: Section): string {
  const verdict = (budget?: Budget): string =>
    budget ? `${budget.text}: ${budget.isMet ? "met" : "**missed**"}` : "None";
  const head = [...columns, "Budget"];
  const lines = [head, head.map(() => "-"), ...rows.map(({ cells, budget }) => [...cells, verdict(budget)])];
  return `### ${heading}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`;
}
