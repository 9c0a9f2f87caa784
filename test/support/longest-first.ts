import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest guesses a file's time from its size, and these only call on others. */
const LONG = /(mafia\/family|access\/screens|two-episodes|browser\/compendia|trust\/simulation)\.test\.ts$/;

/** A long file that started last would leave the other core idle. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONG.test(moduleId));
    return (await super.sort(files)).sort((first, second) => isLong(second) - isLong(first));
  }
}
