// Power limits from the powercap driver, and temperatures from hwmon. Anyone may read both.
import path from "node:path";
import type { PowerFacts, PowerZone } from "../../model/node/power";
import { realpathIfPresent } from "../optional-files";
import { Attributes, gather } from "./sysfs";

/** The driver writes 0 for what the CPU does not tell. */
async function inMillionths(folder: Attributes, name: string): Promise<number | undefined> {
  const value = await folder.number(name);
  return value ? value / 1e6 : undefined;
}

async function readZone(powercap: Attributes, id: string): Promise<PowerZone> {
  const zone = powercap.below(id);
  const parent = id.split(":", 2).join(":");
  const names = await gather([...new Set([parent, id])], (each) => powercap.below(each).text("name"));
  const constraints = await gather(await zone.names(/^constraint_\d+_name$/), async (file) => ({
    name: (await zone.text(file)) ?? "",
    watts: await inMillionths(zone, file.replace("name", "power_limit_uw")),
    seconds: await inMillionths(zone, file.replace("name", "time_window_us")),
    most: await inMillionths(zone, file.replace("name", "max_power_uw")),
  }));
  return {
    name: names.join("/"),
    // The driver gives the long-term limit the thermal specification as its maximum.
    designWatts: constraints.find(({ name }) => name === "long_term")?.most,
    wrapJoules: await inMillionths(zone, "max_energy_range_uj"),
    isCapped: (await zone.number("enabled")) === 1,
    limits: constraints.flatMap(({ name, watts, seconds }) => (watts === undefined ? [] : { name, watts, seconds })),
  };
}

const cpuSensors = ["coretemp", "k10temp", "cpu_thermal"];

async function readSensors(monitor: Attributes): Promise<Extract<PowerFacts["temperatures"], unknown[]>> {
  const driver = (await monitor.text("name")) ?? "";
  if (!cpuSensors.includes(driver)) return [];
  const device = path.basename((await realpathIfPresent(path.join(monitor.folder, "device"))) ?? driver);
  return gather(await monitor.names(/^temp\d+_input$/), async (file) => {
    const thousandths = await monitor.number(file);
    const label = (await monitor.text(file.replace("input", "label"))) ?? file.replace("_input", "");
    return thousandths === undefined ? undefined : { device, label, celsius: thousandths / 1000 };
  });
}

export async function readPowerFacts(sysfs = "/sys"): Promise<PowerFacts> {
  const classes = new Attributes(path.join(sysfs, "class"));
  const [powercap, hwmon] = [classes.below("powercap"), classes.below("hwmon")];
  const zones = await gather(await powercap.names(/^intel-rapl(:[\da-f]+)+$/), (id) => readZone(powercap, id));
  const sensors = (await gather(await hwmon.names(/^hwmon\d+$/), (name) => readSensors(hwmon.below(name)))).flat();
  const lacking = (what: string, module: string) => ({
    reason: `This machine exposes no ${what}.`,
    remedy: `They need bare metal and the kernel's ${module} module.`,
  });
  return {
    zones: zones.length > 0 ? zones : lacking("power limits", "intel_rapl_msr"),
    temperatures: sensors.length > 0 ? sensors : lacking("temperatures of its CPUs", "coretemp or k10temp"),
  };
}
