// Calibrates with std::chrono, and then runs for about 50 ms. It fails if a time-out ends early or not at all.
#include <likwid-marker.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <future>
#include <mutex>
#include <thread>

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

const Clock::time_point programStart = Clock::now();

void run(long steps) {
  volatile float sum = 0;
  for (long i = 0; i < steps * 1000; ++i) sum = sum + 1;
}

/// Each time-out is shorter than the time by which a replayed clock is behind.
bool timeOutsWork() {
  std::mutex mutex;
  std::condition_variable changed;
  bool ready = false;
  std::unique_lock lock(mutex);
  if (changed.wait_for(lock, 20ms, [&] { return ready; })) return false;
  std::timed_mutex held;
  std::promise<void> holding;
  auto helper = std::async(std::launch::async, [&] {
    const std::scoped_lock guard(held);
    holding.set_value();
    std::this_thread::sleep_for(20ms);
  });
  holding.get_future().wait();
  if (!held.try_lock_for(1s)) return false;
  held.unlock();
  helper.get();
  auto sleeper = std::async(std::launch::async, [] { std::this_thread::sleep_for(20ms); });
  if (sleeper.wait_for(1s) != std::future_status::ready) return false;
  std::this_thread::sleep_for(1200ms);
  return Clock::now() - programStart > 1200ms;
}

}  // namespace

int main() {
  const Clock::time_point start = Clock::now();
  run(1000);
  const long steps = 1 + (1000 * 50ms / (Clock::now() - start));
  LIKWID_MARKER_START("work");
  run(steps);
  LIKWID_MARKER_STOP("work");
  std::printf("steps %ld\n", steps);
  return timeOutsWork() ? 0 : 1;
}
