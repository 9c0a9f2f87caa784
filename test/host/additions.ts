/**
 * What the host offers that the installed typings, which describe generation 13, do not.
 * `types14` is foundry-vtt-types 14.366.0, and the other sources are working systems.
 */
export const ADDITIONS: Record<string, string> = {};
