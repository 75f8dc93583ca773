#include "backend/events/cpu_model.hpp"

#include "backend/events/spelling.hpp"
#include "backend/events/tables/amd.hpp"
#include "backend/events/tables/arm.hpp"
#include "backend/events/tables/intel.hpp"
#include "base/problem.hpp"

namespace ridgeline::events {
namespace {

using namespace tables;

constexpr CoreEvents performanceCores{{intel, goldenCove}};
constexpr CoreEvents rapidsCores{{intel, goldenCove, goldenCoveServer, rapidsMends}, "spr"};

constexpr auto models = std::to_array<CpuModel>({
    {"haswell", "Intel Haswell", Vendor::intel, {{intel, haswellMends}, "hsw"}},
    {"haswell-x", "Intel Haswell Xeon", Vendor::intel, {{intel, haswellMends}, "hsw_ep"}},
    {"broadwell", "Intel Broadwell", Vendor::intel, {{intel, haswellMends}, "bdw"}},
    {"broadwell-x", "Intel Broadwell Xeon", Vendor::intel, {{intel, haswellMends}, "bdw_ep"}},
    {"skylake", "Intel Skylake to Comet Lake", Vendor::intel, {{intel, skylakeMends}, "skl"}},
    {"skylake-x", "Intel Skylake Xeon", Vendor::intel, {{intel, skylakeMends}, "skx"}},
    {"cascadelake-x", "Intel Cascade Lake and Cooper Lake", Vendor::intel, {{intel, skylakeMends}, "clx"}},
    {"icelake", "Intel Ice Lake, Tiger Lake and Rocket Lake", Vendor::intel, {{intel, iceLakeMends}, "icl"}},
    {"icelake-x", "Intel Ice Lake Xeon", Vendor::intel, {{intel, iceLakeMends}, "icx"}},
    {"sapphirerapids", "Intel Sapphire Rapids", Vendor::intel, rapidsCores},
    {"emeraldrapids", "Intel Emerald Rapids", Vendor::intel, rapidsCores},
    {"graniterapids", "Intel Granite Rapids", Vendor::intel, {{intel, goldenCove, goldenCoveServer}}},
    {"alderlake", "Intel Alder Lake and Raptor Lake", Vendor::intel, performanceCores, {{intel, efficientCore}}},
    {"meteorlake", "Intel Meteor Lake", Vendor::intel, performanceCores, {{intel, efficientCore, crestmont}}},
    {"zen2", "AMD Zen 2", Vendor::amd, {{zen, zen2And3, zen2}, "amd64_fam17h_zen2"}},
    {"zen3", "AMD Zen 3", Vendor::amd, {{zen, zen2And3, zen3}, "amd64_fam19h_zen3"}},
    {"zen4", "AMD Zen 4", Vendor::amd, {{zen, zen4And5, zen4}, "amd64_fam19h_zen4"}},
    {"zen5", "AMD Zen 5", Vendor::amd, {{zen, zen4And5, zen5}}},
    {"neoverse-n1", "Arm Neoverse N1", Vendor::arm, {{neoverse}}},
    {"neoverse-v1", "Arm Neoverse V1", Vendor::arm, {{neoverse, neoverseWithSve}}},
    {"neoverse-n2", "Arm Neoverse N2", Vendor::arm, {{neoverse, neoverseWithSve}}},
    {"neoverse-v2", "Arm Neoverse V2", Vendor::arm, {{neoverse, neoverseWithSve}}},
    {"generic", "a CPU whose own events Ridgeline does not know"},
});

std::string_view intelName(const Signature& signature) {
  if (signature.family != 6) return "generic";
  // clang-format off
  switch (signature.model) {
    case 0x3c: case 0x45: case 0x46: return "haswell";
    case 0x3f: return "haswell-x";
    case 0x3d: case 0x47: case 0x56: return "broadwell";
    case 0x4f: return "broadwell-x";
    case 0x4e: case 0x5e: case 0x8e: case 0x9e: case 0xa5: case 0xa6: return "skylake";
    case 0x55: return signature.stepping < 5 ? "skylake-x" : "cascadelake-x";
    case 0x7d: case 0x7e: case 0x8c: case 0x8d: case 0xa7: return "icelake";
    case 0x6a: case 0x6c: return "icelake-x";
    case 0x8f: return "sapphirerapids";
    case 0xcf: return "emeraldrapids";
    case 0xad: case 0xae: return "graniterapids";
    case 0x97: case 0x9a: case 0xb7: case 0xba: case 0xbf: return "alderlake";
    case 0xaa: case 0xac: return "meteorlake";
    default: return "generic";
  }
  // clang-format on
}

std::string_view amdName(const Signature& signature) {
  const unsigned model = signature.model;
  switch (signature.family) {
    case 0x17: return model >= 0x30 ? "zen2" : "generic";
    case 0x19: return isZen3(model) ? "zen3" : "zen4";
    // The family's other models are Zen 6.
    case 0x1a: return model < 0x50 || (model >= 0x60 && model < 0x80) ? "zen5" : "generic";
    default: return "generic";
  }
}

std::string_view armName(const Signature& signature) {
  switch (signature.model) {
    case 0xd0c: return "neoverse-n1";
    case 0xd40: return "neoverse-v1";
    case 0xd49: return "neoverse-n2";
    case 0xd4f: return "neoverse-v2";
    default: return "generic";
  }
}

}  // namespace

const CpuModel& modelNamed(std::string_view name) {
  const auto* found = std::ranges::find(models, name, &CpuModel::name);
  if (found != models.end()) return *found;
  std::string known;
  for (const CpuModel& model : models) known.append(known.empty() ? "" : ", ").append(model.name);
  throw Problem("There is no CPU model named " + inQuotes(name) + ".", "Choose among " + known + ".");
}

const CpuModel& modelOf(const Signature& signature) {
  switch (signature.vendor) {
    case Vendor::intel: return modelNamed(intelName(signature));
    case Vendor::amd: return modelNamed(amdName(signature));
    case Vendor::arm: return modelNamed(armName(signature));
    default: return modelNamed("generic");
  }
}

}  // namespace ridgeline::events
