import { afterAll, afterEach, expect } from "vitest";
import { closeTables, errorsAtTables } from "./table.ts";

// Test files share their modules, and only a setup file runs again for each.
afterEach(async () => expect((await errorsAtTables()).join("\n"), "errors in the pages").toBe(""));
afterAll(closeTables);
