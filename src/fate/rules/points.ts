export const WALLET_LIMIT = 3;

export interface Purse {
  fatePoints: number;
  refresh: number;
  wallet: number;
  /** How many points have been taken from the wallet in this episode. */
  walletSpent: number;
}

/** F21: how many of the wallet's points can still be used in this episode. */
export function walletAllowance({ wallet, walletSpent }: Purse): number {
  return Math.max(0, Math.min(wallet, WALLET_LIMIT - walletSpent));
}

/** F21: the wallet pays by itself once the hand is empty. */
export function paysFrom(purse: Purse, walletInUse: boolean): "hand" | "wallet" | null {
  if (purse.fatePoints > 0) return "hand";
  return walletInUse && walletAllowance(purse) > 0 ? "wallet" : null;
}

/** F20, F21: the purse with which the next episode starts. */
export function nextEpisodePurse(purse: Purse, rules: { walletInUse: boolean; carriesOver: boolean }): Purse {
  const surplus = Math.max(0, purse.fatePoints - purse.refresh);
  return {
    fatePoints: purse.refresh + (rules.walletInUse ? 0 : surplus) + (rules.carriesOver ? 1 : 0),
    refresh: purse.refresh,
    wallet: purse.wallet + (rules.walletInUse ? surplus : 0),
    walletSpent: 0,
  };
}

/** F15: the GM starts each scene with one point for each player character in it. */
export function startingPool(cast: readonly { isPlayerCharacter: boolean }[]): number {
  return cast.filter((member) => member.isPlayerCharacter).length;
}
