#include "backend/recording/event_plan.hpp"

#include <algorithm>
#include <cerrno>

#include "backend/counters/open_errors.hpp"
#include "backend/counters/survey.hpp"
#include "base/clock.hpp"

namespace ridgeline::recording {
namespace {

using Target = protocol::ExternalCounting::Target;

std::uint64_t nanosecondsOf(double seconds) { return static_cast<std::uint64_t>(seconds * nanosecondsPerSecond); }

Problem problemOf(const Obstacle& obstacle) { return Problem(obstacle.reason, obstacle.remedy); }

void checkProcess(int process) {
  const std::string name = "process " + std::to_string(process);
  const int error = counters::tryProcess(process);
  if (error == ESRCH) throw Problem("There is no " + name + ".", "Find its id with `pgrep`.");
  if (error == 0) return;
  if (const int own = counters::tryProcess(0); own != 0) throw problemOf(counters::explainOpenError(own));
  throw Problem("You may not count " + name + ": " + describeError(error) + ".", "Run as the user who owns it.");
}

/// Another's process may run anywhere.
bool mayWorkOn(const protocol::Plan& plan, const topology::Topology& topology, topology::CpuId cpu) {
  if (plan.external.target == Target::process) return true;
  if (plan.external.target == Target::cpus) return number(cpu) < protocol::maxCpus && plan.external.cpus[number(cpu)];
  if (plan.cpuCount == 0) return isAllowed(topology, cpu);
  return std::ranges::find(pinsOf(plan), number(cpu)) != pinsOf(plan).end();
}

std::vector<EventSet::Socket> socketsInUse(const protocol::Plan& plan, const topology::Topology& topology) {
  std::vector<EventSet::Socket> sockets;
  for (std::uint32_t index = 0; index < topology.sockets.size(); ++index) {
    const topology::Cpus& cpus = topology.sockets[index];
    if (std::ranges::none_of(cpus, [&](topology::CpuId cpu) { return mayWorkOn(plan, topology, cpu); })) continue;
    sockets.push_back({index, {}});
    for (const topology::CpuId cpu : cpus) sockets.back().cpus.push_back(static_cast<int>(cpu));
  }
  return sockets;
}

}  // namespace

protocol::ExternalCounting planExternalCounting(const ExternalCountingRequest& request) {
  protocol::ExternalCounting external{.interval = nanosecondsOf(request.interval),
                                      .duration = nanosecondsOf(request.duration)};
  if (request.process) {
    checkProcess(*request.process);
    external.target = Target::process;
    external.process = *request.process;
  } else if (!request.cpus.empty()) {
    if (const int error = counters::tryWholeCpu(static_cast<int>(request.cpus.front())); error != 0) {
      throw problemOf(counters::explainOpenError(error, counters::Reach::cpu));
    }
    external.target = Target::cpus;
    for (const topology::CpuId cpu : request.cpus) external.cpus.set(number(cpu));
  }
  return external;
}

EventSet planEvents(const std::vector<std::vector<std::string>>& sets, const topology::Topology& topology,
                    protocol::Plan& plan) {
  std::vector<EventSet::Socket> sockets = socketsInUse(plan, topology);
  std::vector<int> socketCpus;
  for (const auto& [index, cpus] : sockets) socketCpus.insert(socketCpus.end(), cpus.begin(), cpus.end());
  counters::Planner planner(plan, counters::openChecksOfThisKernel(), socketCpus);
  if (plan.pass == protocol::Pass::counting) return {planner.addEngine(), plan};

  plan.setCount = std::max(1U, static_cast<std::uint32_t>(sets.size()));
  std::vector<counters::Event> events;
  for (const std::vector<std::string>& names : sets) {
    std::ranges::move(planner.addSet(counters::encodeAll(names)), std::back_inserter(events));
  }
  planner.finish();
  return {events, plan, std::move(sockets)};
}

}  // namespace ridgeline::recording
