#include "unwind/eh_frame.hpp"

#include <array>

#include "unwind/table_reader.hpp"

namespace ridgeline::unwind {
namespace {

/// This bounds the time that an entry can take. The largest that compilers write have some tens of kilobytes.
constexpr std::uint64_t longestEntry = 1 << 18;

/// Reads the length with which an entry starts, and returns the address of its end.
std::uint64_t readEnd(TableReader& reader) {
  const std::uint64_t length = reader.fixed(4);
  if (length == 0 || length > longestEntry) reader.fail();
  return reader.address() + length;
}

void readAugmentation(TableReader& reader, std::span<const char> letters, Description& description) {
  const std::uint64_t size = reader.leb128();
  const std::uint64_t end = reader.address() + size;
  for (const char letter : letters) {
    if (letter == 'R') description.pointerEncoding = reader.byte();
    if (letter == 'L') reader.byte();
    if (letter == 'P') reader.pointer(reader.byte());
    if (letter == 'S') description.isSignalFrame = true;
  }
  reader.seek(end);
}

void readCommonEntry(TableReader& reader, Description& description) {
  const std::uint64_t end = readEnd(reader);
  if (reader.fixed(4) != 0) reader.fail();
  const std::uint8_t version = reader.byte();
  if (version != 1 && version != 3) reader.fail();
  std::array<char, 8> letters{};
  for (char& letter : letters) {
    letter = static_cast<char>(reader.byte());
    if (letter == 0) break;
  }
  description.hasAugmentationData = letters[0] == 'z';
  if (letters.back() != 0 || (letters[0] != 0 && !description.hasAugmentationData)) reader.fail();
  description.codeAlignment = reader.leb128();
  description.dataAlignment = reader.signedLeb128();
  description.returnAddressColumn = version == 1 ? reader.byte() : reader.leb128();
  if (description.hasAugmentationData) readAugmentation(reader, letters, description);
  description.commonProgram = {reader.address(), end};
  if (end - reader.address() > longestEntry) reader.fail();
}

std::optional<Description> readDescription(const AddressSpace& space, std::uint64_t address) {
  TableReader reader(space, address);
  Description description;
  const std::uint64_t end = readEnd(reader);
  const std::uint64_t distanceToCommon = reader.fixed(4);
  if (distanceToCommon == 0) return std::nullopt;
  const std::uint64_t rest = reader.address();
  reader.seek(rest - 4 - distanceToCommon);
  readCommonEntry(reader, description);
  reader.seek(rest);
  description.code.start = reader.pointer(description.pointerEncoding);
  description.code.end = description.code.start + reader.pointer(description.pointerEncoding & 0x0f);
  const std::uint64_t skipped = description.hasAugmentationData ? reader.leb128() : 0;
  description.program = {reader.address() + skipped, end};
  if (!reader.isGood() || end - description.program.start > longestEntry) return std::nullopt;
  return description;
}

std::uint64_t plus(std::uint64_t base, std::int32_t offset) { return base + static_cast<std::uint64_t>(offset); }

/// Returns the address of the entry for the last function that starts at or before `address`, or 0.
template <typename EntryAt>
std::uint64_t search(std::uint64_t base, std::uint64_t count, std::uint64_t address, EntryAt entryAt) {
  std::uint64_t found = 0;
  for (std::uint64_t low = 0, high = count; low < high;) {
    const std::uint64_t middle = low + ((high - low) / 2);
    const IndexEntry entry = entryAt(middle);
    if (plus(base, entry.function) <= address) {
      found = plus(base, entry.description);
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return found;
}

std::uint64_t searchHeader(const AddressSpace& space, std::uint64_t header, std::uint64_t address) {
  // Every linker writes the table as pairs of 32-bit distances from the header.
  constexpr std::uint8_t distancesFromHeader = 0x3b;
  TableReader reader(space, header);
  const std::uint8_t version = reader.byte();
  const std::uint8_t framesEncoding = reader.byte();
  const std::uint8_t countEncoding = reader.byte();
  if (version != 1 || reader.byte() != distancesFromHeader) return 0;
  reader.pointer(framesEncoding);
  const std::uint64_t count = reader.pointer(countEncoding);
  const std::uint64_t table = reader.address();
  const std::uint64_t found = search(header, count, address, [&](std::uint64_t index) {
    reader.seek(table + (index * sizeof(IndexEntry)));
    return IndexEntry{static_cast<std::int32_t>(reader.fixed(4)), static_cast<std::int32_t>(reader.fixed(4))};
  });
  return reader.isGood() ? found : 0;
}

}  // namespace

std::optional<Description> findDescription(const AddressSpace& space, const Tables& tables, std::uint64_t address) {
  const auto listed = [&](std::uint64_t index) { return tables.index[index]; };
  const std::uint64_t entry = tables.header != 0 ? searchHeader(space, tables.header, address)
                                                 : search(tables.frames, tables.index.size(), address, listed);
  if (entry == 0) return std::nullopt;
  const std::optional<Description> found = readDescription(space, entry);
  return found && found->code.start <= address && address < found->code.end ? found : std::nullopt;
}

std::size_t listFunctions(const AddressSpace& space, AddressRange section, std::span<IndexEntry> entries) {
  std::size_t count = 0;
  TableReader reader(space, section.start);
  while (reader.address() < section.end && count < entries.size()) {
    const std::uint64_t entry = reader.address();
    const std::uint64_t length = reader.fixed(4);
    if (!reader.isGood()) break;
    reader.seek(reader.address() + length);
    if (const std::optional<Description> found = readDescription(space, entry))
      entries[count++] = {static_cast<std::int32_t>(found->code.start - section.start),
                          static_cast<std::int32_t>(entry - section.start)};
  }
  return count;
}

}  // namespace ridgeline::unwind
