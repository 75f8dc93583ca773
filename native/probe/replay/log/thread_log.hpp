#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "probe/replay/log/identity.hpp"
#include "probe/replay/log/process_log.hpp"
#include "probe/replay/log/replay_misses.hpp"
#include "protocol/journal.hpp"

namespace ridgeline::probe {

/// One thread's side of its process's log. Each site gets its own values back in their order, so one that reads more
/// often than before, such as a time-out, does not put the others out of step.
class ThreadLog {
 public:
  /// Holds the log for one read, so that a signal handler's read backs off. It is false where it could not.
  class Access {
   public:
    explicit Access(ThreadLog& log) : log_(log), isHeld_(log.mode() != protocol::Replay::off && !log.isBusy_) {
      if (isHeld_) log_.isBusy_ = true;
      std::atomic_signal_fence(std::memory_order_seq_cst);
    }
    Access(const Access&) = delete;
    Access& operator=(const Access&) = delete;
    ~Access() {
      std::atomic_signal_fence(std::memory_order_seq_cst);
      if (isHeld_) log_.isBusy_ = false;
    }
    explicit operator bool() const { return isHeld_; }

   private:
    ThreadLog& log_;
    bool isHeld_;
  };

  /// Whose values a site gets.
  enum class Source : std::uint8_t {
    thisThread,
    /// If only one thread had values there, whichever thread asks first. Libraries seed themselves on first use.
    firstToAsk
  };

  ThreadLog(ProcessLog& log, std::uint64_t identity, protocol::ThreadRecord& record)
      : log_(log), identity_(identity), misses_(record) {}

  [[nodiscard]] protocol::Replay mode() const { return log_.mode(); }
  [[nodiscard]] bool hasOverflowed() const { return log_.hasOverflowed(); }
  ThreadIdentity& identity() { return identity_; }
  ReplayMisses& misses() { return misses_; }

  /// False once the log is full.
  bool append(std::uint32_t site, std::uint64_t value);
  std::optional<std::uint64_t> take(std::uint32_t site, Source source);

 private:
  struct Cursor {
    /// The recorded thread whose values these are.
    std::uint64_t thread = 0;
    std::uint32_t site = 0;
    std::uint32_t chunk = 0;
    std::uint32_t entry = 0;
    std::uint32_t reads = 0;
  };

  Cursor* cursorOf(std::uint32_t site, Source source);
  void chooseThread(Cursor& cursor);

  ProcessLog& log_;
  ThreadIdentity identity_;
  ReplayMisses misses_;
  bool isBusy_ = false;
  ProcessLog::Chunk* chunk_ = nullptr;
  std::array<Cursor, 256> cursors_{};
};

}  // namespace ridgeline::probe
