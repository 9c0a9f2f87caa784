import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { reportError, runtime } from "../core/runtime.ts";
import type { HostControls } from "../shared/controls.ts";
import { messageOf } from "../shared/data.ts";
import { isUserName } from "../shared/users.ts";
import { idle, trackActivity } from "./activity.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { Connection } from "./connection.ts";
import { animations, holdDice, installDiceSoNice, landDice } from "./dice-so-nice.ts";
import { followLanguage, startTour } from "./first-visit.ts";
import { installGlobals } from "./globals.ts";
import { ClientKeybindings } from "./keybindings.ts";
import { labelTypes, loadStylesAndScripts, loadTranslations } from "./load-system.ts";
import { followWorld, loadWorld } from "./load-world.ts";
import { Socket } from "./socket.ts";
import { releaseTemplates } from "./templates.ts";
import type { Visit } from "./ui/banner.ts";
import { drawInterface } from "./ui/interface.ts";
import { notices, notifications } from "./ui/notifications.ts";

function readVisit(): Visit {
  const query = new URLSearchParams(location.search);
  const user = query.get("user") ?? "gm";
  if (!isUserName(user)) throw new Error("The user in the address must be gm, gm2, player1 or player2.");
  const lang = query.get("lang") === "ru" ? "ru" : "en";
  const layout = query.get("layout") === "tabbed" ? "tabbed" : "split";
  return { user, lang, layout, theme: query.get("theme") === "dark" ? "dark" : "light" };
}

function exposeControls(connection: Connection): void {
  const host: HostControls = {
    errors: runtime.errors,
    notifications: notices,
    animations,
    holdDice,
    landDice,
    queueFaces: (faces) => void runtime.faces.push(...faces),
    async idle({ patience = 45_000, replies = true } = {}) {
      await idle(patience, () => (replies && connection.awaitsReply ? ["the server's reply"] : []));
      return { ...connection.traffic };
    },
  };
  Object.assign(globalThis, { host });
  runtime.onError = (message, cause) => console.error(message, cause instanceof Error ? cause.stack : "");
  window.addEventListener("error", ({ message }) => runtime.errors.push(message));
  window.addEventListener("unhandledrejection", ({ reason }) => runtime.errors.push(messageOf(reason)));
  trackActivity();
}

/** The stages come in Foundry's order, and each withholds what Foundry does not have yet. */
async function boot(visit: Visit): Promise<void> {
  document.documentElement.lang = visit.lang;
  document.body.classList.add(`theme-${visit.theme}`);
  const connection = new Connection(visit.user, () =>
    notifications.error("The server is gone.", { permanent: true }),
  );
  exposeControls(connection);
  const welcome = await connection.welcome;
  const { manifest } = welcome;
  installGlobals(welcome.generation, visit.lang);
  followLanguage(visit.lang);
  FilePicker.hostImages = welcome.images;
  await loadStylesAndScripts(manifest);
  if (welcome.diceSoNice) installDiceSoNice();

  const [socket, keybindings] = [new Socket(connection), new ClientKeybindings()];
  Object.assign(game, { system: manifest, userId: welcome.userId, socket, keybindings });
  for (const setting of welcome.world.Setting ?? []) game.settings.hostRemember(setting);
  Hooks.callAll("init");
  keybindings.initialize();

  await loadTranslations(manifest);
  labelTypes();
  Hooks.callAll("i18nInit");

  loadWorld(welcome, connection);
  Hooks.callAll("setup");
  releaseTemplates();

  await drawInterface(visit);
  followWorld(connection, socket);
  game.ready = true;
  Hooks.callAll("ready");
  startTour();
}

try {
  await boot(readVisit());
  document.body.dataset.boot = "ready";
} catch (error) {
  reportError(error);
  notifications.error(messageOf(error), { permanent: true });
  document.body.dataset.boot = messageOf(error);
}
