#include "programs/settings/registers.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>

#include "backend/events/spelling.hpp"
#include "base/descriptor.hpp"
#include "programs/settings/files.hpp"
#include "programs/settings/refusal.hpp"

namespace ridgeline::settings {
namespace {

constexpr std::uint64_t nehalem = 0x1a;
/// Of the models from Nehalem on: Dunnington, Atoms up to Tremont, and Xeon Phi. They lack the bits or order them anew.
constexpr auto otherPrefetchers =
    std::to_array<std::uint64_t>({0x1c, 0x1d, 0x26, 0x27, 0x35, 0x36, 0x37, 0x4a, 0x4c, 0x4d, 0x57, 0x5a,
                                  0x5c, 0x5d, 0x5f, 0x6e, 0x75, 0x7a, 0x85, 0x86, 0x8a, 0x96, 0x9c});
/// Xeons from Haswell to Emerald Rapids, and Cores from Broadwell to Meteor Lake. Later Xeons have no such register.
constexpr auto withUncoreRatios =
    std::to_array<std::uint64_t>({0x3f, 0x47, 0x4e, 0x4f, 0x55, 0x56, 0x5e, 0x66, 0x6a, 0x6c, 0x7d, 0x7e, 0x8c, 0x8d,
                                  0x8e, 0x8f, 0x97, 0x9a, 0x9e, 0xa5, 0xa6, 0xa7, 0xaa, 0xac, 0xb7, 0xba, 0xbf, 0xcf});

bool hasRegister(std::uint64_t model, Register address) {
  if (address == Register::uncoreRatios) return std::ranges::count(withUncoreRatios, model) > 0;
  return model >= nehalem && std::ranges::count(otherPrefetchers, model) == 0;
}

/// The alias reads "cpu:type:x86,ven0000fam0006mod0055:feature:,0000,0001,...". Vendor 0 is Intel.
void requireRegister(Register address) {
  constexpr std::string_view intel = "cpu:type:x86,ven0000";
  constexpr std::string_view sixthFamily = "fam0006mod";
  constexpr std::string_view hypervisorFeature = ",009F";
  const std::string alias = exists("modalias") ? readWord("modalias") : "";
  if (!alias.starts_with(intel)) throw Refusal("absent", "This is not an Intel CPU.");
  // A hypervisor may answer 0 for any register, and drop what is written.
  if (alias.find(hypervisorFeature) != std::string::npos)
    throw Refusal("absent", "This is a virtual machine, and the CPU's registers are its host's.");
  const std::string_view rest = std::string_view(alias).substr(intel.size());
  const auto model =
      rest.starts_with(sixthFamily) ? events::parseDigits(rest.substr(sixthFamily.size(), 4), 16) : std::nullopt;
  if (!model || !hasRegister(*model, address))
    throw Refusal("absent", "This Intel CPU is not one whose register for that is known.");
}

std::string deviceOf(std::uint64_t cpu) { return "/dev/cpu/" + std::to_string(cpu) + "/msr"; }

}  // namespace

std::vector<std::uint64_t> cpusWith(Register address) {
  requireRegister(address);
  std::vector<std::uint64_t> cpus;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator("/dev/cpu", absent)) {
    const auto cpu = events::parseDigits(entry.path().filename().string(), 10);
    if (cpu && access(deviceOf(*cpu).c_str(), F_OK) == 0) cpus.push_back(*cpu);
  }
  if (cpus.empty()) throw Refusal("unloaded", "There is no /dev/cpu/0/msr.");
  std::ranges::sort(cpus);
  return cpus;
}

std::uint64_t readRegister(std::uint64_t cpu, Register address) {
  const std::string path = deviceOf(cpu);
  const Descriptor device = Descriptor::open(path.c_str(), O_RDONLY | O_NOFOLLOW);
  std::uint64_t value = 0;
  if (!device || pread(device.get(), &value, sizeof value, static_cast<off_t>(address)) != sizeof value)
    throw Refusal::ofSystem(errno, "read", path);
  return value;
}

void writeBits(std::uint64_t cpu, Register address, std::uint64_t mask, std::uint64_t bits) {
  const std::uint64_t before = readRegister(cpu, address);
  const std::uint64_t value = (before & ~mask) | (bits & mask);
  // The kernel logs each write, and is tainted by the first.
  if (value == before) return;
  const std::string path = deviceOf(cpu);
  const Descriptor device = Descriptor::open(path.c_str(), O_WRONLY | O_NOFOLLOW);
  if (!device || pwrite(device.get(), &value, sizeof value, static_cast<off_t>(address)) != sizeof value)
    throw Refusal::ofSystem(errno, "write", path);
}

}  // namespace ridgeline::settings
