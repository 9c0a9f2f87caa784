export const WALLET_LIMIT = 3;

export interface Purse {
  fatePoints: number;
  refresh: number;
  wallet: number;
  /** How many points have been taken from the wallet in this episode. */
  walletSpent: number;
}

/** How many of the wallet's points can still be used in this episode. */
export function walletAllowance({ wallet, walletSpent }: Purse): number {
  return Math.max(0, Math.min(wallet, WALLET_LIMIT - walletSpent));
}

/** The wallet pays by itself once the hand is empty. */
export function paysFrom(purse: Purse, walletInUse: boolean): "hand" | "wallet" | null {
  if (purse.fatePoints > 0) return "hand";
  return walletInUse && walletAllowance(purse) > 0 ? "wallet" : null;
}

/** The purse with which the next episode starts. */
export function nextEpisodePurse({ fatePoints, refresh, wallet }: Purse, walletInUse: boolean): Purse {
  const surplus = Math.max(0, fatePoints - refresh);
  return walletInUse
    ? { fatePoints: refresh, refresh, wallet: wallet + surplus, walletSpent: 0 }
    : { fatePoints: refresh + surplus, refresh, wallet, walletSpent: 0 };
}

/** The GM starts each scene with one point for each player character in it. */
export function startingPool(cast: readonly { isPlayerCharacter: boolean }[]): number {
  return cast.filter((member) => member.isPlayerCharacter).length;
}
