// What a QEMU guest boots from: Debian's kernel and BusyBox.
import { Failure } from "../shell.mjs";
import { fetchFromDebian } from "./debian-archive.mjs";

/** `architecture` is Debian's name, such as amd64. Resolves to the root of their files. */
export function fetchGuestSystem(architecture) {
  const choose = async (dependenciesOf) => {
    const kernel = /Depends: (linux-image-\S+)/.exec(await dependenciesOf(`linux-image-${architecture}`))?.[1];
    if (kernel !== undefined) return [kernel, "busybox-static"];
    throw new Failure(`apt's sources have no linux-image-${architecture}. The rigs need Debian's archive.`);
  };
  return fetchFromDebian(`guest-${architecture}`, { architecture, choose });
}
