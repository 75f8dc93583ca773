import assert from "node:assert/strict";
import path from "node:path";
import { PathMap } from "../../../server/machine/remote/paths";
import { explainSlurmExit } from "../../../server/machine/remote/slurm";
import { parseConfig } from "../../../server/workspace/config/config";

describe("paths on a host", () => {
  const map = new PathMap(
    { root: "/me/app", folders: ["/home/a b", "/lustre/a b"], installation: "/me/app/.cache" },
    60,
  );

  it("maps the project's paths, and no others", () => {
    assert.deepEqual(map.toHost({ cwd: "/me/app", argv: ["/me/app/a.out", "/me/apple", "/me/app/.cache/bench", 3] }), {
      cwd: "/home/a b",
      argv: ["/home/a b/a.out", "/me/apple", "/me/app/.cache/bench", 3],
    });
  });

  it("maps both of the host's spellings back, and its clock, but no names", () => {
    const sites = [{ file: "/home/a b/x.c" }, { file: "/lustre/a b/y.c", built: 1000 }, { file: "/usr/z.h" }];
    assert.deepEqual(map.fromHost({ name: "/home/a b/x.c", sites }), {
      name: "/home/a b/x.c",
      sites: [{ file: "/me/app/x.c" }, { file: "/me/app/y.c", built: 940 }, { file: "/usr/z.h" }],
    });
  });

  it("maps a compiler's messages", () => {
    assert.equal(map.inText("/lustre/a b/x.c:3: from /mnt/home/a b/y.h"), "/me/app/x.c:3: from /mnt/home/a b/y.h");
  });

  it("turns Windows paths round", () => {
    const windows = new PathMap({ root: "c:\\app", folders: ["/app"] }, 0, path.win32);
    assert.deepEqual(windows.toHost(["c:\\app\\src\\a.c", "/"]), ["/app/src/a.c", "/"]);
    assert.deepEqual(windows.fromHost({ file: "/app/src/a.c" }), { file: "c:\\app\\src\\a.c" });
  });
});

describe("mistakes in a host's settings", () => {
  const cases: [object, RegExp][] = [
    [{}, /A host needs "ssh"/],
    [{ ssh: "a", launcher: ["b"] }, /"ssh" and "launcher" are two ways/],
    [{ ssh: "a", copy: true }, /"copy" needs "folder"/],
    [{ port: 7 }, /"port" needs "tokenFile"/],
    [{ socket: "s", setup: ["x"] }, /"setup" does not apply/],
    [{ slurm: { job: 7, time: "10" } }, /leave the other keys out/],
    [{ slurm: { queue: "a" } }, /"queue" is not a setting. The settings are partition, account/],
  ];
  for (const [host, message] of cases) {
    it(JSON.stringify(host), () => {
      assert.match(parseConfig("f", JSON.stringify({ hosts: { a: host } })).diagnostics[0]?.message ?? "", message);
    });
  }

  it("a choice that names no host", () => {
    assert.match(parseConfig("f", '{"host": "b"}').diagnostics[0]?.message ?? "", /"hosts" has no "b"/);
  });
});

describe("the end of a Slurm job", () => {
  const [revoked, given] = ["salloc: Job allocation 7 has been revoked.", "salloc: Relinquishing job allocation 7"];

  it("is a cancel only if the job was revoked before salloc gave it up", () => {
    assert.equal(explainSlurmExit("far", `${revoked}\n${given}`)?.reason, "Job 7 on far was cancelled.");
    assert.equal(explainSlurmExit("far", `${given}\n${revoked}`), undefined);
  });
});
