// The execution-cache-memory model: from in-core and transfer times to one core's time, and from that to many.
import { derive, largest, total, unavailable } from "../../metrics/arithmetic";
import type { Ecm } from "../../model/results/ecm";
import type { KnownMetric, Metric } from "../../model/metric";
import type { Obstacle } from "../../model/problem";
import type { Roofs } from "../../model/node/roofs";
import type { Region } from "../../model/run";
import { onePerCore, type Topology } from "../../model/node/topology";
import { bytesAt, kernelFor } from "../roofline";
import { inCoreTime, type Simulation } from "./in-core";
import { transferTimes, type Hierarchy } from "./transfers";

const seconds = (value: number): KnownMetric => ({ value, unit: "s", source: "estimated" });

/** What threads have to work with. Two threads on one core are no faster than one, as far as the model knows. */
export interface Resources {
  cores: number;
  /** How many NUMA domains' bandwidth they have. With equal work, the domain with the most cores sets the time. */
  domains: number;
}

/** It takes the CPUs of each node of a job, whose nodes all have this topology. */
export function resourcesOf(topology: Topology, cpusOfNodes: number[][]): Resources {
  const used = cpusOfNodes.map((cpus) => onePerCore(topology, cpus));
  const inDomains = used.flatMap((own) =>
    topology.numaNodes.map(({ cpus }) => own.filter((cpu) => cpus.includes(cpu))),
  );
  const fullest = largest(inDomains.map(({ length }) => length));
  const cores = used.flat().length;
  return { cores, domains: fullest > 0 ? cores / fullest : 1 };
}

/** It falls with the cores until the memory of their domains is saturated. */
export function predictedTime(
  ecm: Pick<Ecm, "singleCoreTime" | "saturatedTime">,
  { cores, domains }: Resources,
): number {
  const [single, saturated] = [ecm.singleCoreTime.value, ecm.saturatedTime.value ?? 0];
  return Math.max(single / cores, Math.min(single, saturated / domains));
}

function saturatedTimeOf(region: Pick<Region, "metrics">, topology: Topology, domain: Roofs | Obstacle): Metric {
  const bytes = bytesAt(region, "memory");
  if (bytes === undefined) return unavailable({ reason: "It has too little memory traffic to saturate anything." });
  if ("reason" in domain) return unavailable(domain);
  const roof = domain.memory.find(({ level }) => level === "memory");
  const kernel = roof && kernelFor(region, roof, topology);
  return kernel ? seconds(bytes.value / kernel.value) : unavailable({ reason: "The roofs lack that of the memory." });
}

export interface EcmInputs {
  hierarchy: Hierarchy;
  /** With a thread on each core of one NUMA domain. */
  domain: { cores: number; roofs: Roofs | Obstacle };
  simulation: Simulation;
  /** Where the region's threads ran, for each node. */
  cpusOfNodes: number[][];
}

export function ecmOf(region: Pick<Region, "metrics">, { hierarchy, domain, simulation, cpusOfNodes }: EcmInputs): Ecm {
  const { core, topology } = hierarchy;
  const busy = hierarchy.roofs.busy;
  const inCore = inCoreTime(region.metrics, hierarchy, simulation);
  const transfers = transferTimes(region, hierarchy).map((each) => ({
    ...each,
    serial: core.serial.includes(each.level),
  }));
  const inTurn = total(transfers.filter(({ serial }) => serial).map(({ time }) => time));
  const singleCoreTime = seconds(Math.max(inCore.time, inTurn, ...transfers.map(({ time }) => time)));
  const saturatedTime = saturatedTimeOf(region, topology, domain.roofs);
  return {
    clock: hierarchy.hertz,
    inCore: { ...seconds(inCore.time), note: inCore.note },
    transfers: transfers.map((each) => ({ ...each, time: seconds(each.time) })),
    singleCoreTime:
      busy === undefined ? singleCoreTime : { ...singleCoreTime, note: `The model's bandwidths may be low. ${busy}` },
    saturatedTime,
    domainCores: domain.cores,
    saturationCores: derive([singleCoreTime, saturatedTime], "1", ([one = NaN, all = NaN]) => Math.ceil(one / all)),
    threads: cpusOfNodes.flat().length,
    time: seconds(predictedTime({ singleCoreTime, saturatedTime }, resourcesOf(topology, cpusOfNodes))),
  };
}
