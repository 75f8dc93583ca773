#include "affinity/pins.hpp"

#include <algorithm>
#include <iterator>

#include "affinity/number_list.hpp"
#include "base/problem.hpp"

namespace ridgeline::affinity {
namespace {

using topology::CpuId;

std::string describe(const std::vector<CpuId>& cpus) {
  std::vector<std::uint32_t> numbers;
  std::ranges::transform(cpus, std::back_inserter(numbers), topology::number);
  return formatNumberList(numbers);
}

}  // namespace

std::vector<CpuId> resolvePins(std::string_view expression, const topology::Topology& topology) {
  const std::vector<CpuId>& allowed = topology.allowedCpus;
  std::vector<CpuId> cpus;
  for (const Range range : parseNumberList(expression)) {
    for (std::uint32_t number = range.first;; number = range.first < range.last ? number + 1 : number - 1) {
      if (!std::ranges::binary_search(allowed, CpuId{number})) {
        throw Problem("The CPU list \"" + std::string(expression) + "\" names CPU " + std::to_string(number) +
                          ", but this job may only use " + describe(allowed) + ".",
                      "Choose among those, or ask for a larger allocation.");
      }
      cpus.push_back(CpuId{number});
      if (number == range.last) break;
    }
  }
  return cpus;
}

}  // namespace ridgeline::affinity
