import assert from "node:assert/strict";
import { createProgram } from "../../../server/cli/program";

describe("--help", () => {
  for (const command of createProgram().commands) {
    it(`of ${command.name()} explains each option, and has examples that use only those`, () => {
      let help = "";
      command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
      const [, examples = ""] = help.split(/^Examples?:$/m);
      const uses = [...examples.matchAll(new RegExp(`ridgeline ${command.name()}\\b(.*?)(?: -- |  |&&|\\)|$)`, "gm"))];
      assert.notEqual(uses.length, 0, help);
      const known = command.options.flatMap(({ short, long }) => [short, long]);
      // Those of mpirun are words with one dash.
      const unknown = uses
        .flatMap(([, words]) => words.match(/(?<= )--?[a-z][\w-]*/gi) ?? [])
        .filter((flag) => !known.includes(flag) && !known.includes(`-${flag}`));
      assert.deepEqual(unknown, []);
      assert.deepEqual(
        command.options.filter(({ description, hidden }) => !hidden && description === ""),
        [],
      );
    });
  }
});
