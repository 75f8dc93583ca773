import { z } from "zod";

export const topologySchema = z.object({
  hostName: z.string(),
  cpuName: z.string(),
  architecture: z.string(),
  /** The OS ids of the CPUs that this job may use. */
  allowedCpus: z.array(z.number().int()),
});

export type Topology = z.infer<typeof topologySchema>;
