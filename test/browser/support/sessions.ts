import type { Page } from "playwright-core";
import type { DevToolsLine } from "./devtools-line.ts";

/** A short way to a page, for the questions that follow every action: Playwright's costs several times as much. */
export interface Session {
  evaluate: <Result>(expression: string) => Promise<Result>;
  /** Grows whenever Playwright does anything in the page, or in a window that shares its storage. */
  touches: () => number;
}

interface Attached {
  sessionId: string;
  targetInfo: { targetId: string; browserContextId?: string };
}

interface Evaluated {
  result: { value?: unknown; description?: string };
  exceptionDetails?: object;
}

/** Follows which of the line's sessions is which page. */
export class Sessions {
  readonly #targets = new Map<string | undefined, Attached["targetInfo"]>();
  readonly #touches = new Map<string | undefined, number>();

  constructor(private readonly line: DevToolsLine) {
    line.eventTaps.push(({ method, params }) => {
      if (method !== "Target.attachedToTarget") return;
      const { sessionId, targetInfo } = params as unknown as Attached;
      this.#targets.set(sessionId, targetInfo);
    });
    line.commandTaps.push(({ sessionId }) => {
      const context = this.#targets.get(sessionId)?.browserContextId;
      this.#touches.set(context, (this.#touches.get(context) ?? 0) + 1);
    });
  }

  async of(page: Page): Promise<Session> {
    const probe = await page.context().newCDPSession(page);
    const { targetId, browserContextId } = (await probe.send("Target.getTargetInfo")).targetInfo;
    await probe.detach();
    // The first session on a page is Playwright's own, and lasts as long as the page.
    const [sessionId] = [...this.#targets].find(([, target]) => target.targetId === targetId)!;
    return {
      touches: () => this.#touches.get(browserContextId) ?? 0,
      evaluate: async <Result>(expression: string) => {
        const options = { expression, awaitPromise: true, returnByValue: true };
        const answer = await this.line.call(sessionId, "Runtime.evaluate", options);
        if (answer.error) throw new Error(answer.error.message);
        const { result, exceptionDetails } = answer.result as Evaluated;
        if (exceptionDetails) throw new Error(result.description);
        return result.value as Result;
      },
    };
  }
}
