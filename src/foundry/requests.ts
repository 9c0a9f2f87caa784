/** The requests that belong to no one game. */
export { editByHand } from "../commands/edit-by-hand.ts";
export { undoCard } from "../commands/undo.ts";
export { passTurn } from "./turns/pass-turn.ts";
