// Machines to test on: synthetic ones of our own, and dumps of real ones that lie outside the repository.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { repository } from "../programs";

/** Socket 0 has the cores (0,12), (1,13) ... (5,17). */
export const twoSockets = "pack:2 [numa] l3:1 l2:6 l1d:1 core:1 pu:2(indexes=2*12:1*2)";
const threads512 =
  "pack:2 [numa(memory=768GiB)] die:8 l3:2(size=16MiB) l2:8(size=1MiB) l1d:1(size=32KiB) core:1 pu:2(indexes=2*256:1*2)";
const syntheticMachines = [twoSockets, threads512, "pack:1 l3:1 group:2 [numa] l2:2 core:2 pu:4", "pu:1"];

const sets = 'cpuset="0x80" complete_cpuset="0x80" nodeset="0x1" complete_nodeset="0x1"';
/** An hwloc XML file of a machine whose only CPU is number 7. */
export const oneCpuXml = `<?xml version="1.0" encoding="UTF-8"?>
<topology version="2.0">
  <object type="Machine" os_index="0" ${sets}>
    <object type="NUMANode" os_index="0" ${sets}/>
    <object type="PU" os_index="7" ${sets}/>
  </object>
</topology>
`;

const folder = path.resolve(repository, "../shared/topologies");

const dumps = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".xml")) : [];

/** Declares a test of one of the dumps, or a skipped one that says why. */
export function itOnDump(name: string, title: string, test: (file: string) => Promise<void>): void {
  const file = path.join(folder, name);
  if (existsSync(file)) it(`${title}, on ${name}`, () => test(file));
  else it.skip(`${title} (skipped: ../shared/topologies/${name} is absent)`);
}

/** Declares a test for each synthetic machine and each dump. */
export function itOnEveryMachine(title: string, test: (source: string) => Promise<void>): void {
  for (const source of syntheticMachines) it(`${title}, on "${source}"`, () => test(source));
  for (const name of dumps.length > 0 ? dumps : ["*.xml"]) itOnDump(name, title, test);
}
