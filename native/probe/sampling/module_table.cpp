#include "probe/sampling/module_table.hpp"

#include <elf.h>

#include <algorithm>

#include "base/descriptor.hpp"
#include "probe/clock.hpp"
#include "probe/sampling/memory.hpp"

namespace ridgeline::probe {
namespace {

std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  return (hash ^ value ^ (hash >> 29U)) * 0x9e3779b97f4a7c15;
}

/// `header` is the start of a page.
std::uint64_t fingerprintAt(std::uintptr_t header) {
  constexpr std::size_t words = 128;
  if (!isReadable(header)) return 0;
  std::uint64_t hash = 1;
  for (const std::uint64_t word : std::span(reinterpret_cast<const std::uint64_t*>(header), words))
    hash = mix(hash, word);
  return hash;
}

/// Sets `tables`, and returns whether the header is that of an ELF file.
bool readProgramHeaders(CodeMapping& mapping) {
  Elf64_Ehdr file;
  if (!readSafely(mapping.header, &file, sizeof file) || file.e_ident[EI_MAG0] != ELFMAG0 ||
      file.e_ident[EI_MAG1] != ELFMAG1 || file.e_phentsize != sizeof(Elf64_Phdr)) {
    return false;
  }
  std::optional<std::uintptr_t> bias;
  std::uintptr_t tables = 0;
  for (std::size_t index = 0; index < file.e_phnum; ++index) {
    Elf64_Phdr segment;
    if (!readSafely(mapping.header + file.e_phoff + (index * sizeof segment), &segment, sizeof segment)) break;
    if (segment.p_type == PT_GNU_EH_FRAME) tables = segment.p_vaddr;
    const bool isMapped = segment.p_offset < mapping.offset + (mapping.end - mapping.begin) &&
                          mapping.offset < segment.p_offset + segment.p_filesz;
    if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0 && isMapped) {
      bias = mapping.begin - mapping.offset + segment.p_offset - segment.p_vaddr;
    }
  }
  if (bias && tables != 0) mapping.tables = *bias + tables;
  return true;
}

/// The fields of a line of /proc/PID/maps. The searches of `std::string_view` would call libc.
class Fields {
 public:
  explicit Fields(std::string_view line) : rest_(line) {}

  std::string_view next(char separator = ' ') {
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != separator) ++length;
    const std::string_view field(rest_.begin(), rest_.begin() + length);
    rest_.remove_prefix(std::min(length + 1, rest_.size()));
    return field;
  }

  std::uint64_t nextHexadecimal(char separator = ' ') {
    std::uint64_t value = 0;
    for (const char digit : next(separator)) {
      value = (16 * value) + static_cast<std::uint64_t>(digit <= '9' ? digit - '0' : digit - 'a' + 10);
    }
    return value;
  }

  std::string_view rest() {
    while (!rest_.empty() && rest_.front() == ' ') rest_.remove_prefix(1);
    return rest_;
  }

 private:
  std::string_view rest_;
};

}  // namespace

bool CodeMapping::isCurrent() const { return header == 0 || fingerprintAt(header) == fingerprint; }

/// One reading of the mappings.
class ModuleTable::Scan {
 public:
  Scan(Mappings& mappings, protocol::SampleWriter& writer) : mappings_(mappings), writer_(writer) {
    mappings_.count = 0;
  }

  /// Returns the version, or 0 if the file cannot be read.
  std::uint64_t read(std::span<char> text) {
    // `self` is the main thread, whose map is empty once it has exited.
    const Descriptor file = Descriptor::open("/proc/thread-self/maps", O_RDONLY);
    std::size_t kept = 0;
    for (long got = 0; (got = file.read(text.data() + kept, text.size() - kept)) > 0;) {
      const std::size_t end = kept + static_cast<std::size_t>(got);
      std::size_t line = 0;
      for (std::size_t index = 0; index < end; ++index) {
        if (text[index] != '\n') continue;
        add(Fields({text.data() + line, index - line}));
        line = index + 1;
      }
      kept = end - line;
      protocol::SampleFile::copy({text.data() + line, kept}, text.data());
    }
    return mappings_.count > 0 ? version_ | 1U : 0;
  }

 private:
  // 7f01c0000000-7f01c0156000 r-xp 00026000 fe:00 1234    /usr/lib/libc.so.6
  void add(Fields line) {
    const std::uintptr_t begin = line.nextHexadecimal('-');
    const std::uintptr_t end = line.nextHexadecimal();
    const std::string_view permissions = line.next();
    const std::uint64_t offset = line.nextHexadecimal();
    line.next();
    // The number is decimal, but is only compared.
    const std::uint64_t inode = line.nextHexadecimal();
    const std::string_view path = line.rest();
    if (permissions.size() != 4) return;
    if (offset == 0 && permissions[0] == 'r' && permissions[3] == 'p' && !path.empty()) {
      header_ = begin;
      headerInode_ = inode;
    }
    if (permissions[2] != 'x' || mappings_.count == mappings_.entries.size()) return;
    const std::uintptr_t header = !path.empty() && inode == headerInode_ ? header_ : 0;
    CodeMapping mapping{begin, end, static_cast<std::uint32_t>(offset), writer_.text(path), header, 0, 0};
    if (readProgramHeaders(mapping)) {
      mapping.fingerprint = fingerprintAt(mapping.header);
    } else {
      mapping.header = 0;
    }
    mappings_.entries[mappings_.count++] = mapping;
    version_ = mix(mix(mix(version_, begin), end), mapping.fingerprint);
  }

  Mappings& mappings_;
  protocol::SampleWriter& writer_;
  std::uint64_t version_ = 0;
  /// The latest mapping of the beginning of a file. A module's code follows that of its header.
  std::uintptr_t header_ = 0;
  std::uint64_t headerInode_ = 0;
};

std::optional<CodeMapping> ModuleTable::find(std::uintptr_t address) const {
  const Mappings& mappings = copies_[current_.load(std::memory_order_acquire)];
  const std::span entries(mappings.entries.data(), mappings.count);
  const auto found = std::ranges::upper_bound(entries, address, {}, &CodeMapping::end);
  return found != entries.end() && found->begin <= address ? std::optional(*found) : std::nullopt;
}

void ModuleTable::refresh(Need need, protocol::SampleWriter& writer) {
  if (isRefreshing_.exchange(true, std::memory_order_acquire)) return;
  // Readings that may find nothing new get half a percent of the time.
  const std::uint64_t pause = refreshTime_ * (need == Need::certain && !wasInVain_ ? 4 : 200);
  if (now() >= refreshedAt_ + pause) {
    // The time for which the scheduler gave the CPU to another thread is no part of the cost.
    const std::uint64_t before = timeOn(CLOCK_THREAD_CPUTIME_ID);
    const std::size_t other = 1 - current_.load(std::memory_order_relaxed);
    const std::uint64_t found = Scan(copies_[other], writer).read(text_);
    const bool hasChanged = found != 0 && found != version();
    wasInVain_ = need == Need::certain && !hasChanged;
    if (hasChanged) {
      current_.store(other, std::memory_order_release);
      version_.store(found, std::memory_order_release);
    }
    refreshTime_ = timeOn(CLOCK_THREAD_CPUTIME_ID) - before;
    refreshedAt_ = now();
  }
  isRefreshing_.store(false, std::memory_order_release);
}

}  // namespace ridgeline::probe
