// Which folders of groups/ serve each CPU model. The models themselves are in native/backend/events/cpu_model.cpp.

export interface Family {
  /** The first that has a group serves it. All end in `generic`. */
  folders: string[];
  /** LIKWID's folders for the same CPUs. */
  likwid: string[];
}

function family(folders: string, likwid = ""): Family {
  const words = (text: string): string[] => text.split(" ").filter(Boolean);
  return { folders: [...words(folders), "generic"], likwid: words(likwid) };
}

const rapids = "golden-cove xeon intel-avx512 intel";
const hybrid = "hybrid golden-cove intel-avx2 intel";
const generic = family("");

/** A shipped file is checked for the first model here that has its folder. */
export const families: ReadonlyMap<string, Family> = new Map([
  ["generic", generic],
  ["skylake", family("intel-avx2 intel", "skylake")],
  ["skylake-x", family("xeon intel-avx512 intel", "skylakeX")],
  ["cascadelake-x", family("xeon intel-avx512 intel", "CLX")],
  ["haswell", family("haswell intel", "haswell")],
  ["haswell-x", family("haswell-x haswell intel", "haswellEP")],
  ["broadwell", family("broadwell haswell intel-avx2 intel", "broadwell broadwellD")],
  ["broadwell-x", family("broadwell haswell-x haswell intel-avx2 intel", "broadwellEP")],
  ["icelake", family("icelake intel-avx512 intel", "ICL TGL RKL")],
  ["icelake-x", family("icelake xeon intel-avx512 intel", "ICX")],
  ["sapphirerapids", family(rapids, "SPR")],
  ["emeraldrapids", family(rapids, "EMR")],
  ["graniterapids", family(rapids, "GNR")],
  ["alderlake", family(hybrid)],
  ["meteorlake", family(hybrid)],
  ["zen2", family("zen2 zen2-3 any-precision amd", "zen2")],
  ["zen3", family("zen3 zen2-3 any-precision amd", "zen3")],
  ["zen4", family("zen4 zen4-5 any-precision amd", "zen4 zen4c")],
  ["zen5", family("zen5 zen4-5 amd", "zen5")],
  ["neoverse-n1", family("neoverse", "arm8_n1")],
  ["neoverse-v1", family("neoverse-v1 any-precision neoverse", "arm8_v1")],
  ["neoverse-n2", family("sve128 any-precision neoverse")],
  ["neoverse-v2", family("neoverse-v2 sve128 any-precision neoverse", "nvidia_grace")],
]);

export function familyOf(model: string): Family {
  return families.get(model) ?? generic;
}

/** The model that a folder of this name is for, be it LIKWID's or ours. */
export function modelOfFolder(name: string): string | undefined {
  const first = (list: keyof Family) => [...families].find(([, each]) => each[list].includes(name))?.[0];
  return first("likwid") ?? first("folders");
}
