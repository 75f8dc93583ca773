// A plan, changed to one point of a scaling study.
import { commandLine } from "../../machine/shell";
import { Problem } from "../../model/problem";
import type { Plan } from "../run/plan";
import type { Build } from "../build/programs";

/** Make would take the program for up to date, since no file has changed. `usual` are the node's own MAKEFLAGS. */
export function forced(build: Build, usual = ""): Build {
  return { ...build, env: { ...build.env, MAKEFLAGS: `B ${build.env.MAKEFLAGS ?? usual}` } };
}

export function withDefine(plan: Plan, name: string, value: string, makeFlags?: string): Plan {
  const { build, source } = plan;
  const flag = `-D${name}=${value}`;
  if (build === undefined)
    throw new Problem(
      `Nothing is built here, so -D${name} would change nothing.`,
      "Name a source file, or vary a parameter.",
    );
  if (source !== undefined) {
    const argv = [...build.argv, flag];
    return { ...plan, build: { ...build, argv, text: commandLine(argv) } };
  }
  const env = { ...build.env, [name]: value, RIDGELINE_DEFINES: flag };
  // Every compiler of an isolated build gets the macro, and a new value begins a new copy.
  if (build.isolation) return { ...plan, build: { ...build, env } };
  if (!new RegExp(`\\$\\{?(?:RIDGELINE_FLAGS|RIDGELINE_CMAKE|${name})\\b`).test(build.text)) {
    throw new Problem(
      `The build has no place for -D${name}.`,
      `Pass $RIDGELINE_FLAGS to its compiler, or use the variable $${name} in "build".`,
    );
  }
  return {
    ...plan,
    build: forced(
      { ...build, env: { ...env, RIDGELINE_FLAGS: `${flag} ${build.env.RIDGELINE_FLAGS ?? ""}` } },
      makeFlags,
    ),
  };
}

export function withParameter(plan: Plan, name: string, value: string): Plan {
  const { argv, env } = plan.command;
  const words = argv.map((word) => word.replaceAll(`{${name}}`, value));
  return { ...plan, command: { ...plan.command, argv: words, env: { ...env, [name]: value } } };
}

/** A number of threads in the settings would hold at every point. */
export function onCpus(plan: Plan, cpus: number[]): Plan {
  if (plan.mpi) throw new Problem("The cores of an MPI job are those of its ranks.", "Vary a parameter instead.");
  return { ...withParameter(plan, "OMP_NUM_THREADS", String(cpus.length)), pins: cpus.join() };
}
