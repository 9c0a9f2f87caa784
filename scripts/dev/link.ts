import { existsSync, lstatSync, mkdirSync, symlinkSync, unlinkSync } from "node:fs";
import path from "node:path";
import { UserError } from "../lib/command.ts";
import { SYSTEM_ID } from "../lib/manifest.ts";

/** Links a build into Foundry, and gives the link's path. It replaces an older link, and never anything else. */
export function linkSystem(build: string, foundryFolder: string): string {
  const link = path.join(systemsFolder(foundryFolder), SYSTEM_ID);
  const present = lstatSync(link, { throwIfNoEntry: false });
  if (present && !present.isSymbolicLink()) {
    throw new UserError(
      `${link} is there already and is not a link. Move it, or uninstall the system, first.`,
    );
  }
  if (present) unlinkSync(link);
  mkdirSync(path.dirname(link), { recursive: true });
  // Windows makes a junction without an administrator's rights; elsewhere the word is ignored.
  symlinkSync(build, link, "junction");
  return link;
}

/** People call any of three folders the data folder: the one that holds Data, Data itself, and Data/systems. */
function systemsFolder(folder: string): string {
  if (!existsSync(folder)) throw new UserError(`There is no folder ${folder}.`);
  if (existsSync(path.join(folder, "Data"))) return path.join(folder, "Data", "systems");
  if (path.basename(folder) === "Data" || existsSync(path.join(folder, "systems")))
    return path.join(folder, "systems");
  if (path.basename(folder) === "systems") return folder;
  throw new UserError(
    `${folder} holds no Data folder. Give the User Data Path from Foundry's configuration.`,
  );
}
