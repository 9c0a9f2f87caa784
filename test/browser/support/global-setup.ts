import type { TestProject } from "vitest/node";
import { buildStage, strikeStage, type Stage } from "./stage.ts";

declare module "vitest" {
  interface ProvidedContext {
    stage: Stage;
  }
}

export default async function setup(project: TestProject) {
  const stage = await buildStage();
  project.provide("stage", stage);
  return () => strikeStage(stage);
}
