/**
 * Markup is reduced to text with these marks in it, and with "• " before a list item.
 * They are Unicode noncharacters, which no text is meant to contain.
 */
export const EMPHASIS_ON = "\uFDD0";
export const EMPHASIS_OFF = "\uFDD1";
/** Opens the title of a spoiler. */
export const CAPTION = "\uFDD2";
/** Opens a heading, once for each level. */
export const HEADING = "\uFDD3";
export const ANY_MARK = /[\uFDD0-\uFDD3]/g;

/** Receives the address of a link or a picture, which has no place in the text. */
export type KeepLink = (address: string) => void;
