// The lenses of whole projects, against what their sources say: see test/projects/README.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { eventually } from "../../support/eventually";
import { LanguageClient } from "../../support/language-client";
import { cli, scratchFolder, valueOf } from "../../support/programs";
import { copyProject, sourcesIn } from "../../support/projects";

const uriOf = (file: string) => pathToFileURL(file).href;
const quickly = { roofs: "off", counting: "off" };

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, "latin1")), "latin1");
}

async function configure(folder: string, ...programs: string[]): Promise<void> {
  writeFileSync(path.join(folder, "ridgeline.json"), JSON.stringify(quickly));
  const { status, stderr } = await cli(["configure", ...programs], { cwd: folder });
  assert.equal(status, 0, stderr);
}

describe("markers in real projects", function () {
  this.timeout(120_000).slow(15_000);
  let client: LanguageClient;
  afterEach(() => client?.stop());

  function outcomeOf(titles: string[]): string {
    const names = titles.flatMap((title) => /^(.*): [\d.]+ .?s/.exec(title)?.[1] ?? []);
    if (names.length > 0) return `ran as ${names.join(", ")}`;
    return titles.some((title) => /^[\d.]+ .?s/.test(title))
      ? "ran"
      : (titles[1]?.replace(" in the last run", "") ?? "no result");
  }

  /** `adjust` changes what the sources expect. A `main` has a lens for the whole program, and is left out. */
  async function checkLenses(folder: string, adjust?: (expected: string, line: string) => string): Promise<void> {
    for (const file of sourcesIn(folder)) {
      const text = readFileSync(file, "latin1");
      const lines = text.split("\n");
      await client.show(uriOf(file), text.replace(/^\xEF\xBB\xBF/, ""));
      const expected = lines.flatMap((line, index) => {
        const comment = /(?:\/\/|!) (ran.*?|not reached)\r?$/.exec(line)?.[1];
        return comment ? `${index + 1}: ${adjust?.(comment, line) ?? comment}` : [];
      });
      await eventually(async () => {
        const rows = (await client.lenses(uriOf(file))).split("\n").map((row) => /^(\d+): (.*)/.exec(row) ?? []);
        const titlesAt = (index: number) =>
          rows.flatMap(([, line, title]) => (Number(line) === index + 1 ? title : []));
        const shown = lines.flatMap((line, index) =>
          titlesAt(index).length > 0 && !/int main|^\s*program /i.test(line)
            ? `${index + 1}: ${outcomeOf(titlesAt(index))}`
            : [],
        );
        assert.deepEqual(shown, expected, file);
        assert.doesNotMatch(client.problems(uriOf(file)), /region|stop|exit|loop/, file);
      }, 10);
    }
  }

  async function run(folder: string) {
    client = await LanguageClient.start(folder);
    return (await client.run(uriOf(folder))) ?? assert.fail(client.log);
  }

  it("with Make: own macros, PROFILE, a timer, 13 sites, a constant, and what is no site", async () => {
    const folder = copyProject("make");
    await configure(folder);
    assert.deepEqual((await run(folder)).regions.map(({ name }) => name).sort(), [
      "COPY",
      "sum",
      "variant",
      "variants",
    ]);
    await checkLenses(folder);
  });

  it("with CMake: a scoped timer, names that only the run knows, and two targets", async () => {
    const folder = copyProject("cmake");
    await configure(folder);
    assert.equal((await run(folder)).target, "solver");
    await checkLenses(folder);
    assert.match((await cli(["run", "--target", "tool"], { cwd: folder })).stdout, /whole program/);
    assert.match((await cli(["run", "--target", "tol"], { cwd: folder })).stderr, /Choose from solver, tool/);
  });

  it("with Fortran: wrappers two deep, mixed case, a padded name, continuations and fixed form", async () => {
    const folder = copyProject("fortran");
    await configure(folder);
    assert.deepEqual(
      (await run(folder)).regions.map(({ name }) => name),
      ["Prepare", "Solve", "OLD LOOP", "Output"],
    );
    await checkLenses(folder);
  });

  it("without -g: by name, with one hint", async () => {
    const folder = copyProject("make");
    edit(path.join(folder, "Makefile"), (text) => text.replace(" -g", ""));
    const settings = { ...quickly, build: "make CPPFLAGS=-DLIKWID_PERFMON", program: "./stream" };
    writeFileSync(path.join(folder, "ridgeline.json"), JSON.stringify(settings));
    const hints = (await run(folder)).findings.filter(({ code }) => code === "no-sites");
    assert.deepEqual(
      hints.map(({ message }) => message.includes("-g")),
      [true],
    );
    await checkLenses(folder, (expected, line) =>
      line.includes('"variant"') ? "ran" : expected.replace("not reached", "no result"),
    );
  });

  it("through a symbolic link, with spaces in the path, CRLF, a byte-order mark, Latin-1, tabs and emoji", async () => {
    const real = copyProject("make", path.join(scratchFolder(), "my project"));
    const latin1 = (text: string) => Buffer.from(text).toString("latin1");
    for (const file of sourcesIn(real)) edit(file, (text) => text.replaceAll("\n", "\r\n").replace(/^ {2}/gm, "\t"));
    edit(path.join(real, "src/variants.c"), (text) => `// gr\xF6\xDFe\r\n${text}`);
    edit(
      path.join(real, "src/kernels.c"),
      (text) => latin1("\uFEFF") + text.replace("\tLIKWID_MARKER_START", latin1("\t/*🚀*/LIKWID_MARKER_START")),
    );
    const link = path.join(scratchFolder(), "a link");
    symlinkSync(real, link);
    await configure(link);
    await run(link);
    await checkLenses(link);
    const uri = uriOf(path.join(link, "src/kernels.c"));
    await client.type(uri, readFileSync(path.join(link, "src/kernels.c"), "utf8").slice(1));
    assert.equal(await client.hover(uri, 10, 6), undefined);
    assert.match((await client.hover(uri, 10, 7)) ?? "", /^\*\*sum\*\*/);
  });

  it("from a run that the command line made in another checkout, where two files share a name", async () => {
    const [there, here] = [copyProject("cmake"), copyProject("cmake")];
    await configure(there, "solver");
    const file = path.join(scratchFolder(), "from the cluster.json");
    await cli(["run", "-o", file], { cwd: there });
    rmSync(there, { recursive: true });
    client = await LanguageClient.start(here);
    await client.ask("ridgeline/showRun", { file });
    await checkLenses(here);
  });

  it("in a Make project that has never heard of markers, with the commit that it was at", async () => {
    const folder = scratchFolder();
    mkdirSync(path.join(folder, "bin"));
    writeFileSync(path.join(folder, "Makefile"), "CC = gcc\nCFLAGS = -O1\nbin/app: a.o\n\t$(CC) $^ -o $@\n");
    writeFileSync(
      path.join(folder, "a.c"),
      "int main(void) {\n  for (volatile double x = 0; x < 1000; x += 1) {}\n}\n",
    );
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.org", ...args], {
        cwd: folder,
        encoding: "utf8",
      });
    for (const args of [
      ["init", "-q"],
      ["add", "."],
      ["commit", "-qm", "First"],
    ])
      git(...args);
    await cli(["configure"], { cwd: folder });
    client = await LanguageClient.start(folder);
    const uri = await client.open("a.c", readFileSync(path.join(folder, "a.c"), "utf8"));
    client.save("a.c", await client.apply(uri, 2, "Measure this loop"));
    const result = (await client.run(uri)) ?? assert.fail(client.log);
    assert.deepEqual([result.regions[0].name, valueOf(result.regions[0], "flops")], ["loop", 1000]);
    assert.deepEqual(result.git, { commit: git("rev-parse", "HEAD").trim(), modified: true });
  });
});
