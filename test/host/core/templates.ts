import type { Data } from "../shared/data.ts";
import { unsupported } from "./runtime.ts";

/** What the DOM-free layer needs from a page. The browser client supplies it. */
export const templates: { render: (path: string, context: Data) => Promise<string> } = {
  render: () => unsupported("templates without a page"),
};
