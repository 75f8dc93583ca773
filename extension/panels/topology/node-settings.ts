// The line that shows the machine's clocks and prefetchers.
import { byId, element } from "../dom";
import { ask } from "../host";
import { LatestRequest } from "../latest-request";

const latest = new LatestRequest();

/** A machine that is only described by `source` has none. */
export async function showNodeSettings(source: string | undefined): Promise<void> {
  latest.drop();
  const answer = source === undefined ? await latest.only(ask("ridgeline/nodeSettings", {})) : { result: [] };
  if (answer === undefined) return;
  const entries = "result" in answer ? answer.result : [];
  byId("node-settings").hidden = entries.length === 0;
  byId("node-settings").replaceChildren(
    ...entries.map(({ label, text, cause }) =>
      element("span", { title: cause ?? "" }, element("span", { className: "quiet" }, `${label} `), text),
    ),
  );
}
