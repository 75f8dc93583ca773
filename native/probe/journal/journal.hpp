#pragma once

#include <climits>
#include <cstddef>
#include <span>
#include <string_view>

#include "probe/guards.hpp"
#include "protocol/journal.hpp"

namespace ridgeline::probe {

/// Writes this process's shared file. It keeps no descriptor, which the program might close, and never takes a pointer
/// or a bound from the file, which the program might overwrite.
class Journal {
 public:
  [[nodiscard]] bool create(const char* directory);

  /// Appends a record, the text that trails it, and `zeros` more bytes. Null if the file cannot grow.
  template <typename Record>
  Record* append(const Record& record, std::string_view text = {}, std::size_t zeros = 0) {
    return static_cast<Record*>(appendBytes(std::as_bytes(std::span(&record, 1)), text, zeros));
  }

  void report(protocol::Fault fault);
  protocol::JournalHeader& header() { return *header_; }

 private:
  void* appendBytes(std::span<const std::byte> record, std::string_view text, std::size_t zeros);
  bool grow();

  Mutex mutex_;
  std::array<char, PATH_MAX> path_{};
  protocol::JournalHeader* header_ = nullptr;
  std::span<std::byte> free_;
  std::size_t fileSize_ = 0;
};

}  // namespace ridgeline::probe
