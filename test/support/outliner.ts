import { loadOutliner } from "../../server/source/outliner";

let loading: ReturnType<typeof loadOutliner> | undefined;

/** The outliner with the grammars of node_modules, so that it needs no build. */
export const outliner = () => (loading ??= loadOutliner((name) => require.resolve(`${name}/${name}.wasm`)));
