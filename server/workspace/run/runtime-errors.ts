// Reads the place of an error out of a program's last output. Python and gfortran end with a status, and not by a signal.
import path from "node:path";
import type { Diagnostic } from "../../model/diagnostic";

const traceback = /^Traceback \(most recent call last\):\r?\n((?: .*\r?\n)+)(\S.*)/gm;
const frame = /^ {2}File "(.+)", line (\d+)/gm;
const libraryFrame = /^<|\/lib\d*\/python[\d.]*\/|\/(?:site|dist)-packages\/|\/(?:ridgeline|pylikwid)\.py$/;
const fortranError = /^At line (\d+) of file (.+?)(?: \(unit = .*)?\r?\n(Fortran runtime error: .*)/m;

/** `folder` is what a relative path starts from. */
export function runtimeErrorIn(output: string, folder: string): Diagnostic | undefined {
  const errorAt = (file = "", line = "", message = ""): Diagnostic => ({
    file: path.resolve(folder, file),
    line: Number(line),
    severity: "error",
    message: `The last run ended here. ${message.trim()}`,
  });
  const fortran = fortranError.exec(output);
  if (fortran) return errorAt(fortran[2], fortran[1], fortran[3]);
  const [, frames = "", exception] = [...output.matchAll(traceback)].at(-1) ?? [];
  const own = [...frames.matchAll(frame)].findLast(([, file = ""]) => !libraryFrame.test(file));
  return own && errorAt(own[1], own[2], exception);
}
