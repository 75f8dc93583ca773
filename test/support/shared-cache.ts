// Mocha loads this once, before it starts its workers. They then share one cache folder, so that each set of roofs is
// measured once for the whole suite, and not once for each worker.
import { scratchFolder } from "./programs";

export function mochaGlobalSetup(): void {
  process.env.TEST_CACHE_HOME = scratchFolder();
}
