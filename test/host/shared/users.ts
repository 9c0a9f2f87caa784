export const USER_IDS = {
  gm: "gamemaster000001",
  gm2: "gamemaster000002",
  player1: "player0000000001",
  player2: "player0000000002",
};

export type UserName = keyof typeof USER_IDS;

export function isUserName(name: unknown): name is UserName {
  return typeof name === "string" && Object.hasOwn(USER_IDS, name);
}
