// What an MPI library is told so that it can start inside the sandbox.
import type { SideEffects } from "../../model/config";

/**
 * Wherever Slurm's munge daemon runs, PMIx asks it for a credential in MPI_Init, and the sandbox would end the run there.
 * Without munge, PMIx checks the user at the other end of its socket. A job's own variables win over this one.
 */
export function sandboxVariables(sideEffects: SideEffects | undefined): Record<string, string> {
  return sideEffects === "none" ? { PMIX_MCA_psec: process.env.PMIX_MCA_psec ?? "^munge" } : {};
}
