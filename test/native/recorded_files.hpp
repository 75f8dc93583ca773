// Files as the probe, the launcher and the counting engine leave them.
#pragma once

#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "protocol/journal.hpp"

namespace ridgeline::recording {

template <typename Record>
std::string recordOf(Record record, std::string_view trailer = {}) {
  record.header.size = static_cast<std::uint32_t>(sizeof record + trailer.size());
  return std::string(bytesOf(record)).append(trailer);
}

inline std::string journalOf(const std::string& records) {
  return std::string(bytesOf(protocol::JournalHeader{.used = sizeof(protocol::JournalHeader) + records.size()})) +
         records;
}

/// A file of counts, with one module.
template <typename Header, typename Record>
std::string costsOf(const std::string& module, const std::vector<Record>& records) {
  std::string bytes(bytesOf(Header{.pathBytes = module.size() + 1}));
  bytes.append(module).push_back('\0');
  for (const Record& record : records) bytes += bytesOf(record);
  return bytes;
}

}  // namespace ridgeline::recording
