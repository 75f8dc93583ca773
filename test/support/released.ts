// The files that the first release wrote. Their README says how.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { repository } from "./programs";

export const released = (name: string): string => path.join(repository, "test/fixtures/released", name);

export const releasedFiles = (folder: string): string[] =>
  readdirSync(released(folder)).map((name) => released(path.join(folder, name)));

export const readJson = (file: string): unknown => JSON.parse(readFileSync(file, "utf8"));

/** Every value of `old` is in the same place in `now`, whose objects may have more keys. */
export function assertKept(old: unknown, now: unknown, place = ""): void {
  if (typeof old !== "object" || old === null) {
    assert.equal(now, old, `${place} has changed`);
    return;
  }
  assert.ok(typeof now === "object" && now !== null, `${place} is lost`);
  if (Array.isArray(old)) assert.equal((now as unknown[]).length, old.length, `${place} has another length`);
  for (const [key, value] of Object.entries(old))
    assertKept(value, (now as Record<string, unknown>)[key], `${place}.${key}`);
}
