import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** What each layer of server/ may import. Data flows from the top of this table to its foot. */
const layers = {
  model: { uses: [], pure: true },
  source: { uses: ["model"], pure: true },
  metrics: { uses: ["model"], pure: true },
  kernels: { uses: ["model", "metrics"], pure: true },
  analysis: { uses: ["model", "source", "metrics", "kernels"], pure: true },
  present: { uses: ["model", "metrics", "analysis"], pure: true },
  log: { uses: ["model"] },
  machine: { uses: ["model", "log"] },
  workspace: { uses: ["model", "source", "metrics", "kernels", "analysis", "log", "machine"] },
  lsp: { uses: ["model", "source", "metrics", "analysis", "present", "log", "machine", "workspace"] },
  cli: { uses: ["model", "source", "metrics", "analysis", "present", "log", "machine", "workspace"] },
};

const vscodeApi = { regex: "^vscode(-languageclient.*)?$", message: "Only extension/ knows VS Code." };
const lspLibrary = { regex: "^vscode-languageserver", message: "Only server/lsp knows the protocol." };
const inputOutput = {
  regex: "^(node:)?(fs|child_process|net|https?|os|process|worker_threads)(/|$)",
  message: "This layer is pure: take the data as an argument.",
};

const askTheMachine = "The node may be another machine than this one. Ask `Machine` what it is and can do.";
const operatingSystem = { regex: "^(node:)?(os|process)$", message: askTheMachine };
const factsOfThisNode = [
  "MemberExpression[object.name='process'][property.name=/^(env|arch)$/]",
  "VariableDeclarator[init.name='process'] > ObjectPattern",
  "Literal[value=/x86_64|aarch64|^(x64|arm64)$/]",
].map((selector) => ({ selector, message: askTheMachine }));

/** A handler that takes its error and does not use it is caught by no-unused-vars. */
const droppedErrors = [
  "CatchClause[param=null]",
  "CallExpression[callee.property.name='catch'] > :function[params.length=0]",
  "CallExpression[callee.property.name='then'] > :function:nth-child(2)[params.length=0]",
  "CallExpression[callee.property.name=/^(on|once)$/][arguments.0.value='error'] > :function[params.length=0]",
  "MemberExpression[object.name='Promise'][property.name='allSettled']",
].map((selector) => ({
  selector,
  message: "This drops an error. Rethrow it, report it, or use a handler of server/log/tolerated-errors.ts.",
}));

const wholeOfZod = {
  selector: "ImportDeclaration[source.value='zod'] > ImportSpecifier[imported.name='z']",
  message:
    "Write `import * as z`. The named export brings all of Zod into the bundle, and slows every command's start.",
};

function restrictImports(files, patterns) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const layerRules = Object.entries(layers).map(([name, { uses, pure }]) => {
  const others = [...Object.keys(layers), "extension"].filter((other) => other !== name && !uses.includes(other));
  return restrictImports(
    [`server/${name}/**`],
    [
      {
        regex: `^(\\.\\./)+(${others.join("|")})(/|$)`,
        message: `server/${name} may import ${uses.join(", ") || "no other layer"}.`,
      },
      vscodeApi,
      ...(name === "lsp" ? [] : [lspLibrary]),
      ...(pure ? [inputOutput] : []),
      ...(name === "workspace" ? [operatingSystem] : []),
    ],
  );
});

export default defineConfig(
  globalIgnores(["build/", "dist/", ".cache/"]),
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: { console: "readonly", process: "readonly" } } },
  { files: ["{test,scripts}/**/*.ts"], extends: [tseslint.configs.strict, tseslint.configs.stylistic] },
  {
    files: ["{server,extension}/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      "no-restricted-syntax": ["error", wholeOfZod, ...droppedErrors],
    },
  },
  {
    files: ["server/workspace/**/*.ts"],
    rules: { "no-restricted-syntax": ["error", wholeOfZod, ...droppedErrors, ...factsOfThisNode] },
  },
  { rules: { eqeqeq: "error", "no-eval": "error", "no-new-func": "error" } },
  layerRules,
  restrictImports(
    ["extension/**"],
    [
      lspLibrary,
      {
        regex: "/server/(?!model/|metrics/format$|lsp/protocol$)",
        message:
          "The extension talks to the server; it shares only the model, the protocol and the formats of numbers.",
      },
    ],
  ),
);
