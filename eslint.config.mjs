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
  machine: { uses: ["model"] },
  workspace: { uses: ["model", "source", "metrics", "kernels", "analysis", "machine"] },
  lsp: { uses: ["model", "source", "metrics", "analysis", "present", "machine", "workspace"] },
  cli: { uses: ["model", "source", "metrics", "analysis", "present", "machine", "workspace"] },
};

const vscodeApi = { regex: "^vscode(-languageclient.*)?$", message: "Only extension/ knows VS Code." };
const lspLibrary = { regex: "^vscode-languageserver", message: "Only server/lsp knows the protocol." };
const inputOutput = {
  regex: "^(node:)?(fs|child_process|net|https?|os|process|worker_threads)(/|$)",
  message: "This layer is pure: take the data as an argument.",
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
    },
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
