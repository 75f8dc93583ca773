import assert from "node:assert/strict";
import path from "node:path";
import * as z from "zod";
import manifest from "../../../package.json";
import { createProgram } from "../../../server/cli/program";
import { commands } from "../../../server/lsp/protocol";
import { configSchema } from "../../../server/model/config";
import { parseConfig } from "../../../server/workspace/config/config";
import { shapeOf } from "../../../server/workspace/roofs/roof-cache";
import { loadRun } from "../../../server/workspace/store/stored-runs";
import { assertKept, readJson, released, releasedFiles } from "../../support/released";

describe("a run that the first release stored", () => {
  const files = [...releasedFiles("results"), ...releasedFiles("project/runs")].filter((f) => f.endsWith(".json"));
  for (const file of files) {
    it(`opens whole: ${path.basename(file)}`, async () => {
      assertKept(readJson(file), await loadRun(file));
    });
  }

  it("gets the ids that a new run of its program has", async () => {
    const idsOf = async (name: string) =>
      (await loadRun(released(`results/${name}.json`))).regions.map(({ id, kind, parent }) => [id, kind, parent]);
    assert.deepEqual(await idsOf("plain"), [["program", "program", null]]);
    assert.deepEqual(await idsOf("crash"), [["marker:whole program", "marker", null]]);
    assert.deepEqual(await idsOf("job"), [["marker:sum", "marker", null]]);
    assert.match((await idsOf("watched")).join(), /^program:[^,]+,program,$/);
    const { findings } = await loadRun(released("results/crash.json"));
    assert.equal(findings.find(({ code }) => code === "unclosed-region")?.regionId, "marker:whole program");
  });

  it("has an own time only if it has one region, since its nesting is unknown", async () => {
    const [only] = (await loadRun(released("results/plain.json"))).regions;
    assert.deepEqual(only?.metrics.ownTime, only?.metrics.time ?? assert.fail());
    const { regions } = await loadRun(released("results/timeline.json"));
    assert.deepEqual(
      regions.map(({ metrics }) => metrics.ownTime?.source),
      ["unavailable", "unavailable"],
    );
  });

  it("has its roofs cached under the name that is looked up today", async () => {
    const { topology } = await loadRun(released("results/plain.json"));
    assert.deepEqual(releasedFiles("roofs/node1"), [released(`roofs/node1/${shapeOf(topology, [0, 1])}.json`)]);
  });
});

interface Schema {
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  anyOf?: Schema[];
  enum?: string[];
}

/** Such as `hosts.*.buildOn`, and `hosts.*.buildOn=login` for each choice. */
function keysOf({ properties = {}, additionalProperties, anyOf = [], enum: choices = [] }: Schema, at = ""): string[] {
  return [
    ...Object.entries(properties).flatMap(([key, each]) => [at + key, ...keysOf(each, `${at}${key}.`)]),
    ...(typeof additionalProperties === "object" ? keysOf(additionalProperties, `${at}*.`) : []),
    ...anyOf.flatMap((each) => keysOf(each, at)),
    ...choices.map((choice) => `${at.slice(0, -1)}=${choice}`),
  ];
}

describe("what the first release's manual showed", () => {
  const texts = z.array(z.string()).nonempty();
  const shown = z
    .object({
      ...{
        commandLines: texts,
        configKeys: texts,
        editorCommands: texts,
        editorSettings: texts,
        serverCommands: texts,
      },
      options: z.record(z.string(), z.array(z.string())),
      configs: z.array(z.unknown()).nonempty(),
    })
    .parse(readJson(released("interface.json")));
  const assertAmong = (old: string[], now: string[]): void => {
    assert.deepEqual(
      old.filter((each) => !now.includes(each)),
      [],
    );
  };

  // Some lines name their output after the batch job.
  const environment = process.env;
  before(() => (process.env = { ...environment, PBS_JOBID: "1", PMI_RANK: "0", PMI_SIZE: "1" }));
  after(() => (process.env = environment));

  it("each command line reaches its command", async () => {
    for (const line of shown.commandLines) {
      const [, ...words] = (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));
      const program = createProgram().exitOverride();
      let reached: string | undefined;
      for (const command of program.commands) command.exitOverride().action(() => void (reached = command.name()));
      await assert.doesNotReject(program.parseAsync(words, { from: "user" }), line);
      assert.equal(reached, words[0], line);
    }
  });

  it("each option is there, with its choices, and takes a value if it did", () => {
    const facts = (command: string, flags: string, choices: readonly string[]): string[] =>
      (flags.match(/(?<![\w<])--?[\w-]+/g) ?? []).flatMap((flag) => [
        `${command} ${flag}${flags.includes("<") ? " VALUE" : ""}`,
        ...choices.map((choice) => `${command} ${flag} ${choice}`),
      ]);
    assertAmong(
      Object.entries(shown.options).flatMap(([command, options]) =>
        options.flatMap((option) => {
          const [flags = "", choices] = option.split(" = ") as [string, string?];
          return facts(command, flags, choices?.split(" ") ?? []);
        }),
      ),
      createProgram().commands.flatMap((command) =>
        command.options.flatMap(({ flags, argChoices = [] }) => facts(command.name(), flags, argChoices)),
      ),
    );
  });

  it("each key of ridgeline.json is there, and each example is read whole", () => {
    assertAmong(shown.configKeys, keysOf(z.toJSONSchema(configSchema) as Schema));
    for (const old of [...shown.configs, readJson(released("project/ridgeline.json"))]) {
      const { config, diagnostics } = parseConfig("ridgeline.json", JSON.stringify(old));
      assert.deepEqual(diagnostics, []);
      assertKept(old, config);
    }
  });

  it("each command and setting of the editor is there", () => {
    const { commands: contributed, configuration } = manifest.contributes;
    assertAmong(
      shown.editorCommands,
      contributed.map(({ command, title }) => `${command}: ${title}`),
    );
    assertAmong(shown.editorSettings, Object.keys(configuration.properties));
    assertAmong(shown.serverCommands, Object.values(commands));
  });
});
