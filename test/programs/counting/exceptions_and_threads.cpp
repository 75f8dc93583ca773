// Throws through several frames, on many short-lived threads.
#include <cstdio>
#include <future>
#include <numeric>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace {

thread_local int unwound = 0;

struct Guard {
  Guard() = default;
  Guard(const Guard&) = delete;
  Guard& operator=(const Guard&) = delete;
  ~Guard() { ++unwound; }
};

[[gnu::noinline]] void descend(int depth) {
  const Guard guard;
  if (depth == 0) throw std::runtime_error("bottom");
  descend(depth - 1);
}

int unwind(int depth) {
  try {
    descend(depth);
  } catch (const std::runtime_error& error) {
    return unwound + static_cast<int>(std::string(error.what()).size());
  }
  return -1;
}

}  // namespace

int main() {
  for (int wave = 0; wave < 20; ++wave) {
    std::vector<int> results(8);
    std::vector<std::thread> threads;
    threads.reserve(results.size());
    for (int& result : results) threads.emplace_back([&result, wave] { result = unwind(wave); });
    for (std::thread& thread : threads) thread.join();
    std::printf("%d ", std::accumulate(results.begin(), results.end(), 0));
  }
  try {
    std::async(std::launch::async, descend, 3).get();
  } catch (const std::exception& error) {
    std::printf("%s\n", error.what());
  }
  return 3;
}
