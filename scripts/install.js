// Runs before the other commands, so that they work on a fresh clone. It can use nothing but Node.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const { engines, devDependencies } = readJson("package.json");

function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const oldest = engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
    fail(`This project needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  }
}

function outdatedPackages() {
  const locked = readJson("package-lock.json").packages;
  return Object.keys(devDependencies).filter((name) => {
    const installed = `node_modules/${name}/package.json`;
    return !existsSync(installed) || readJson(installed).version !== locked[`node_modules/${name}`]?.version;
  });
}

function install(outdated) {
  // npm would empty the folder behind the link, which belongs to another checkout.
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
    fail(
      `node_modules is a link and lacks the locked version of ${outdated.join(", ")}. Install where it points.`,
    );
  }
  console.log("Installing packages…");
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund --prefer-offline", {
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) fail("The packages could not be installed; npm gives the cause above.");
}

checkNode();
const outdated = outdatedPackages();
if (outdated.length) install(outdated);
