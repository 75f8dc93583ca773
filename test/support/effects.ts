// Programs that change their surroundings, and the comparison of a measured run with a native one.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { copyFileSync, lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import path from "node:path";
import { openMpiEnvironment } from "./mpi";
import { compile, repository, scratchFolder, testEnvironment, writeTree } from "./programs";

const folder = "test/programs/effects";
const workSource = path.join(repository, folder, "work.c");
const withWork = (name: string, compiler?: string) => compile(`${folder}/${name}`, { flags: [workSource], compiler });

export const effects = (): string => withWork("effects.c");
export const mpiIo = (mpi: string): string => withWork("mpi_io.c", `mpicc.${mpi}`);
export const staticHelper = (): string => compile(`${folder}/static_helper.c`, { flags: ["-static"], probe: false });
export const refuse = (): string => compile(`${folder}/refuse.c`, { probe: false });

/** The script is copied to where any user can read it. Debian's h5py belongs to Debian's Python. */
function database(kind: string): string[] {
  const script = path.join(scratchFolder(), "databases.py");
  copyFileSync(path.join(repository, folder, "databases.py"), script);
  return ["/usr/bin/python3", "-B", script, compile(`${folder}/work.c`, { flags: ["-shared", "-fPIC"] }), kind];
}

export interface Scenario {
  /** `key` is a new number for each folder, to name shared memory by. */
  argv: (key: number) => string[];
  files?: Record<string, string>;
  /** Native runs that come first, and leave their state. */
  earlierRuns?: number;
  /** For two ranks. */
  mpi?: string;
}

const of = (...words: string[]) => ({ argv: () => [effects(), ...words] });
const script = (text: string, ...words: (() => string)[]) => ({
  argv: () => ["sh", "-ec", text, effects(), ...words.map((word) => word())],
});

export const scenarios: Record<string, Scenario> = {
  "output files": { ...of("output"), files: { "results/steps": "from last week" } },
  "an appended log": { ...of("log"), files: { log: "77" } },
  "a restart file that is absent at first": of("restart"),
  "a restart file that is present": { ...of("restart"), earlierRuns: 2 },
  "write-then-rename": { ...of("rename"), earlierRuns: 1 },
  "rotated folders": { ...of("rotate"), files: { "state/step": "40", "state/deep/er": "x" } },
  "removed input": { ...of("remove"), files: { "queue/1": "300", "queue/2": "450", "queue/3": "8" } },
  O_EXCL: of("exclusive"),
  "a shared mapping": { ...of("mapping"), files: { mapped: "\x05\0\0\0\0\0\0\0" } },
  SQLite: { argv: () => database("sqlite"), earlierRuns: 1 },
  HDF5: { argv: () => database("hdf5"), earlierRuns: 1 },
  "Fortran units": {
    argv: () => [withWork("units.f90", "gfortran")],
    files: { deck: "7", restart: "20", log: "begun" },
  },
  "a shell script round the program": {
    ...script(
      'mkdir -p old/1; mv input old/1; cp old/1/input last; sed -i s/2/3/ last; ln -s last link; echo run >> log; t=$(mktemp); cat link > $t; ("$0" read $t > /dev/stdout) | cat; rm -r $t junk; chmod 400 last; ls > listing',
    ),
    files: { input: "200", log: "first", "junk/a/b": "x" },
  },
  "a static helper": {
    argv: () => [effects(), "helper", `${staticHelper()} >> helper.log; ${staticHelper()} own.log`],
  },
  "POSIX shared memory": { argv: (key) => [effects(), "posix", `/ridgeline-test-${key}`], earlierRuns: 1 },
  "new POSIX shared memory": { argv: (key) => [effects(), "posix", `/ridgeline-test-${key}`] },
  "System V shared memory": { argv: (key) => [effects(), "system-v", String(key)], earlierRuns: 1 },
  "new System V shared memory": { argv: (key) => [effects(), "system-v", String(key)] },
  "a server of its own on a socket file": of("serve", "socket"),
  "MPI-IO with Open MPI": { argv: () => [mpiIo("openmpi")], files: { state: "AB" }, mpi: "openmpi" },
  "MPI-IO with MPICH": { argv: () => [mpiIo("mpich")], files: { state: "AB" }, mpi: "mpich" },
};

/** Each name below the folder, with its mode and its contents. */
export function treeOf(root: string): Record<string, string> {
  const names = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(
    (name) => !name.startsWith(".ridgeline"),
  );
  const describe = (file: string): string => {
    const status = lstatSync(file);
    const contents = status.isFile() ? readFileSync(file, "latin1") : status.isSymbolicLink() ? readlinkSync(file) : "";
    return `${status.mode.toString(8)} ${contents}`;
  };
  return Object.fromEntries(names.map((name) => [name, describe(path.join(root, name))]));
}

/** What the programs say they did. */
export const flopsIn = (output: string): number =>
  [...output.matchAll(/^did (\d+)$/gm)].reduce((sum, [, flops]) => sum + Number(flops), 0);

/** A folder and a key for shared memory, as a scenario needs them before its run. */
export class World {
  readonly cwd: string;
  readonly argv: string[];
  private readonly key = randomInt(1 << 20, 1 << 30);

  /** `prefix` starts each command, as another user perhaps. `adopt` lets that user have the files. */
  constructor(
    private readonly scenario: Scenario,
    private readonly prefix: string[] = [],
    adopt?: (cwd: string) => void,
  ) {
    this.cwd = writeTree(scratchFolder(), scenario.files ?? {});
    this.argv = scenario.argv(this.key);
    adopt?.(this.cwd);
    for (let run = 0; run < (scenario.earlierRuns ?? 0); run++) this.runNatively();
  }

  runNatively(): string {
    const { mpi } = this.scenario;
    const [program, ...words] = [...this.prefix, ...(mpi ? [`mpirun.${mpi}`, "-np", "2"] : []), ...this.argv];
    return execFileSync(program, words, { cwd: this.cwd, encoding: "utf8", env: testEnvironment(openMpiEnvironment) });
  }

  /** The words of the command that measures it, up to the program. */
  command(...options: string[]): string[] {
    const { mpi } = this.scenario;
    return [...(mpi ? ["mpirun", "-np", "2", "-mpi", mpi] : ["run"]), "--roofs", "off", ...options, "--", ...this.argv];
  }

  /** The tree and the shared memory. It ends the world: the memory is removed. */
  takeState(): Record<string, string> {
    const state = treeOf(this.cwd);
    for (const kind of ["", "sem."]) {
      const file = `/dev/shm/${kind}ridgeline-test-${this.key}`;
      if (lstatSync(file, { throwIfNoEntry: false })) state[`shared ${kind}`] = readFileSync(file, "hex").slice(0, 8);
      rmSync(file, { force: true });
    }
    if (this.argv.includes("system-v")) {
      // One more run notes in the tree what the segment holds.
      this.runNatively();
      state["System V"] = treeOf(this.cwd).seen;
      assert.equal(spawnSync("ipcrm", ["-M", String(this.key)]).status, 0);
    }
    return state;
  }
}
