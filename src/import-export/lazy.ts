/** What `index.ts` loads on first use. */
export { textOfCard } from "./card-post.ts";
export { showCopyOfCard, showCopyOfDocument, showCopyOfList } from "./copy-window.ts";
export { actorData } from "./create.ts";
export { exportDocument } from "./exporting.ts";
export { loadGameForms } from "./games.ts";
export { ImportWindow } from "./import-window.ts";
export { importText, understand } from "./importing.ts";
