import { isActor } from "../../core/documents.ts";
import { systemPath } from "../../core/system.ts";
import type { Status } from "../../ui/ruleset.ts";
import { isPerson } from "../data/people.ts";
import { conditionOf, type Condition } from "../rules/wounds.ts";

function status(id: string, name: string, appliesTo: Status["appliesTo"]): Status {
  return { id, name, img: systemPath(`icons/status/${id}.svg`), appliesTo };
}

function isIn(condition: Condition): Status["appliesTo"] {
  return (actor) =>
    isPerson(actor) && actor.system.status !== "dead" && conditionOf(actor.system.wounds) === condition;
}

export const statuses = [
  status("badlyHurt", "FAF.Mafia.Condition.bad", isIn("bad")),
  status("dying", "FAF.Mafia.Condition.dying", isIn("dying")),
  status(
    "arrested",
    "FAF.Mafia.Status.arrested",
    (actor) => isPerson(actor) && actor.system.status === "arrested",
  ),
  status(
    "suspect",
    "FAF.Mafia.suspect",
    (actor) => isActor(actor, "mafiaCharacter") && !actor.system.respected,
  ),
];
