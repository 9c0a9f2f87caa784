/**
 * An unlit browser lays a page out when asked and takes real input, but paints nothing and reports no requests.
 * Chromium's headless shell then makes no frames at all. A full browser ignores the flags, and makes empty ones.
 */
import type { DevToolsLine, Message } from "./devtools-line.ts";

export const UNLIT_FLAGS = ["--enable-begin-frame-control", "--run-all-compositor-stages-before-draw"];

const FRAME_MS = 16;

/** Runs in the page. One that is wholly transparent still takes clicks, and Chromium does not rasterise it. */
function turnOffLights(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}

/** Runs in the page. */
function replaceFramesByTimers(delay: number): void {
  const later = window.setTimeout.bind(window);
  window.requestAnimationFrame = (callback) => later(() => callback(performance.now()), delay);
}

/** A mouse move reaches the page with the next button press, or else with the next frame. */
async function deliverMove(line: DevToolsLine, move: Message): Promise<void> {
  const frame = () =>
    line.call(move.sessionId, "HeadlessExperimental.beginFrame", { noDisplayUpdates: true });
  const frames = setInterval(frame, 4 * FRAME_MS).unref();
  await line.answerTo(move);
  clearInterval(frames);
}

/** Playwright waits for frames too, in a script world of its own, which it makes with this command. */
function prepareBothWorlds(line: DevToolsLine, { method, params, sessionId }: Message): void {
  if (method !== "Page.addScriptToEvaluateOnNewDocument" || !params?.worldName) return;
  params.source += `;(${replaceFramesByTimers})(0);`;
  const source = `(${turnOffLights})(); (${replaceFramesByTimers})(${FRAME_MS});`;
  void line.call(sessionId, method, { source });
}

/** Playwright would be told of every socket message. A failed load still reaches the console. */
function muteNetworkReports(command: Message): void {
  if (command.method === "Network.enable") command.method = "Network.disable";
}

export function keepUnlit(line: DevToolsLine): void {
  line.commandTaps.push((command) => {
    if (command.params?.type === "mouseMoved") void deliverMove(line, command);
    prepareBothWorlds(line, command);
    muteNetworkReports(command);
  });
}
