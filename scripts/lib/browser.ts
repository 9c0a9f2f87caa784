import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { UserError } from "./command.ts";
import { fromRoot } from "./paths.ts";

const COMMANDS = [
  // The same engine without a browser's own interface opens a page in less than half the time.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
  "msedge",
];

/** The path of a Chrome, Chromium or Edge to test in. With none on the machine, it installs one. */
export function findBrowser(): string {
  const found = installedBrowser(process.env);
  if (found) return found;

  installBrowser();
  const installed = installedBrowser(process.env);
  if (installed) return installed;
  throw new UserError("Could not install a browser. Install Chrome, Chromium or Edge, or set CHROME_PATH.");
}

export function installedBrowser(env: NodeJS.ProcessEnv): string | undefined {
  if (env.CHROME_PATH) {
    if (isFile(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new UserError(`CHROME_PATH is "${env.CHROME_PATH}", and there is no such file.`);
  }
  return [...onPath(env), ...usualPlaces(env), chromium.executablePath()].find(isFile);
}

function onPath(env: NodeJS.ProcessEnv): string[] {
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command + suffix)));
}

/** On macOS and Windows, browsers are not put on PATH. */
function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const mac = ["Google Chrome", "Chromium", "Microsoft Edge"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  const windows = [env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA].flatMap((folder) =>
    folder
      ? [
          `${folder}\\Google\\Chrome\\Application\\chrome.exe`,
          `${folder}\\Microsoft\\Edge\\Application\\msedge.exe`,
        ]
      : [],
  );
  return [...mac, ...windows];
}

function installBrowser(): void {
  console.log("No Chrome, Chromium or Edge was found. Installing Chromium.");
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (rootOnDebian) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell"]);
    if (installedBrowser(process.env)) return;
  }
  run(process.execPath, [fromRoot("node_modules/playwright-core/cli.js"), "install", "chromium"]);
}

function run(command: string, args: string[]): void {
  spawnSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

function isFile(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}
