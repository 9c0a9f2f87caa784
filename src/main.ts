import { registerSystem } from "./foundry/register.ts";

Hooks.once("init", () => registerSystem([]));
