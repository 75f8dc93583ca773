// Where the places that a run recorded are now: in which of the workspace's files, and on which line after all edits.
import path from "node:path";
import type { Region, Site } from "../../model/run";
import { lineOfLoop, type SiteTracker } from "../../source/placement";
import type { Session } from "../session";
import { involvementOf } from "./annotations";
import { refersTo } from "./file-identity";
import type { Result } from "./results";
import type { Source } from "./sources";

interface TrackedSource {
  source: Source;
  follow: SiteTracker;
}

/** It reads each file once, so it serves one request. */
export class CurrentSites {
  private readonly files = new Map<string, Promise<TrackedSource | undefined>>();

  constructor(
    private readonly session: Session,
    private readonly result: Result,
  ) {}

  /** Nothing if the workspace has no such file, or if the line itself has changed. */
  async exactly(site: Site): Promise<Site | undefined> {
    const tracked = await this.tracked(site.file);
    const line = tracked?.follow(site);
    return tracked && typeof line === "number" ? { file: tracked.source.file, line: line + 1 } : undefined;
  }

  /** For a line that has changed, this is its old number. Nothing if the workspace has no such file. */
  async roughly(site: Site): Promise<Site | undefined> {
    const tracked = await this.tracked(site.file);
    return (await this.exactly(site)) ?? (tracked && { file: tracked.source.file, line: site.line });
  }

  /** Of its first site. A file outside the workspace keeps the path that the run has. */
  async ofRegion({ kind, sites: [site] }: Region): Promise<Site | undefined> {
    if (site === undefined) return undefined;
    const tracked = kind === "loop" ? await this.tracked(site.file) : undefined;
    const line = tracked && lineOfLoop(site, tracked.source, tracked.follow);
    if (tracked && line !== undefined) return { file: tracked.source.file, line: line + 1 };
    return (await this.roughly(site)) ?? { ...site, file: path.resolve(this.result.run.directory, site.file) };
  }

  private tracked(recorded: string): Promise<TrackedSource | undefined> {
    const found = this.files.get(recorded) ?? this.find(recorded);
    this.files.set(recorded, found);
    return found;
  }

  private async find(recorded: string): Promise<TrackedSource | undefined> {
    const { sources } = this.session;
    const name = path.sep + path.basename(recorded);
    for (const file of [...sources.index.files()].filter((each) => each.endsWith(name))) {
      if (!(await refersTo(recorded, file, sources.index))) continue;
      const source = await sources.current(sources.uriOf(file));
      if (source) return { source, follow: involvementOf(this.result, new Set([recorded]), source).follow };
    }
    return undefined;
  }
}
