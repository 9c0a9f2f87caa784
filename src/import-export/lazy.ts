/** What `index.ts` loads on first use. */
export { textOfCard } from "./chat-log.ts";
export { showCopyOfCard, showCopyOfDocument } from "./copy-window.ts";
export { exportDocument } from "./exporting.ts";
export { ImportWindow } from "./import-window.ts";
export { importText } from "./importing.ts";
