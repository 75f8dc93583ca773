#pragma once

#include <sys/types.h>

#include <filesystem>
#include <future>
#include <map>
#include <thread>

#include "protocol/plan.hpp"
#include "protocol/usage.hpp"

namespace ridgeline::launch {

/// Looks at the probed processes from outside, now and then. It sees what the probe cannot at their end: the threads of
/// one that crashes, and the pages that a program frees before it exits.
class Observer {
 public:
  Observer(const protocol::Plan& plan, std::filesystem::path runDirectory);
  Observer(const Observer&) = delete;
  Observer& operator=(const Observer&) = delete;
  /// Leaves what it saw in the run's directory.
  ~Observer();

 private:
  using BytesByNode = std::map<std::uint32_t, std::uint64_t>;

  void watch(const std::future<void>& stopped);
  void look();
  void lookAtThreads(pid_t process);
  void lookAtPages(pid_t process);

  std::filesystem::path directory_;
  bool hasSeveralNodes_;
  std::map<pid_t, protocol::Usage> threads_;
  std::map<pid_t, BytesByNode> pages_;
  std::map<pid_t, std::uint64_t> peakBytes_;
  std::promise<void> stop_;
  std::thread watcher_;
};

}  // namespace ridgeline::launch
