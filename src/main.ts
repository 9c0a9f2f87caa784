import { fate } from "./fate/index.ts";
import { registerSystem } from "./foundry/register.ts";
import { mafia } from "./mafia/index.ts";

Hooks.once("init", () => registerSystem([fate, mafia]));
