#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <string_view>

#include "protocol/sample_writer.hpp"

namespace ridgeline::probe {

/// A range of executable memory.
struct CodeMapping {
  std::uintptr_t begin;
  std::uintptr_t end;
  /// Of `begin`, in the file.
  std::uint32_t offset;
  /// The file's path, as a text of the samples.
  std::uint32_t path;
  /// The addresses of the module's ELF header and of its .eh_frame_hdr. Code that was made at run time has 0.
  std::uintptr_t header;
  std::uintptr_t tables;
  /// A hash of the bytes at `header`, among which is the build's id.
  std::uint64_t fingerprint;

  /// False if the module has been unloaded, even if another has taken its place.
  [[nodiscard]] bool isCurrent() const;
};

/// The process's code, for signal handlers. It comes from /proc, because a handler must not take the loader's lock.
/// It starts as zeros, and has no constructor, so that only the pages in use are touched.
class ModuleTable {
 public:
  enum class Need : std::uint8_t {
    /// A thread is running code that the table does not have.
    certain,
    /// The table may lack a caller.
    possible,
  };

  [[nodiscard]] std::optional<CodeMapping> find(std::uintptr_t address) const;

  /// Differs whenever the mappings differ. It is 0 until they have been read.
  [[nodiscard]] std::uint64_t version() const { return version_.load(std::memory_order_acquire); }

  /// Reads the mappings again, unless another thread is doing so, or that would take too large a share of the time.
  void refresh(Need need, protocol::SampleWriter& writer);

 private:
  /// In the order of their addresses.
  struct Mappings {
    std::size_t count;
    std::array<CodeMapping, 4096> entries;
  };

  class Scan;

  /// Readers use one copy while the other is written, and never wait. One that is overtaken by two refreshes may get
  /// a wrong mapping. That spoils its sample and nothing else, since it checks each address before it reads there.
  std::array<Mappings, 2> copies_;
  std::atomic<std::size_t> current_;
  std::atomic<std::uint64_t> version_;
  std::atomic<bool> isRefreshing_;

  // Only the thread that refreshes uses the rest.
  std::uint64_t refreshedAt_;
  std::uint64_t refreshTime_;
  /// The latest reading was certainly needed, and yet found nothing new.
  bool wasInVain_;
  std::array<char, std::size_t{2} * PATH_MAX> text_;
};

}  // namespace ridgeline::probe
