#include "programs/launch/sampling/frame_index.hpp"

#include <elf.h>

#include <algorithm>
#include <cstring>

#include "base/descriptor.hpp"
#include "unwind/eh_frame.hpp"

namespace ridgeline::launch {
namespace {

/// The result is empty unless the file has all of the values.
template <typename Value>
std::vector<Value> readValues(const Descriptor& file, std::uint64_t offset, std::uint64_t count) {
  constexpr std::uint64_t mostBytes = 256 << 20;
  if (count > mostBytes / sizeof(Value)) return {};
  std::vector<Value> values(count);
  const std::size_t size = count * sizeof(Value);
  if (pread(file.get(), values.data(), size, static_cast<off_t>(offset)) != static_cast<ssize_t>(size)) values.clear();
  return values;
}

FrameIndex indexSection(std::uint64_t start, std::vector<char> contents) {
  struct Section {
    std::uint64_t start;
    std::vector<char> contents;
  } section{start, std::move(contents)};
  const auto read = [](void* context, std::uint64_t address, void* bytes, std::size_t size) {
    const auto& [first, all] = *static_cast<const Section*>(context);
    if (address - first >= all.size() || size > all.size() - (address - first)) return false;
    std::memcpy(bytes, &all[address - first], size);
    return true;
  };
  const std::size_t size = section.contents.size();
  std::vector<unwind::IndexEntry> entries(size / 16);
  entries.resize(unwind::listFunctions({.context = &section, .read = read}, {start, start + size}, entries));
  std::ranges::sort(entries, {}, &unwind::IndexEntry::function);
  return {start, std::move(entries)};
}

}  // namespace

FrameIndex indexFrames(const std::string& path) {
  const Descriptor file = Descriptor::open(path.c_str(), O_RDONLY | O_NONBLOCK);
  const auto header = readValues<Elf64_Ehdr>(file, 0, 1);
  if (header.empty()) return {};
  const auto sections = readValues<Elf64_Shdr>(file, header[0].e_shoff, header[0].e_shnum);
  if (header[0].e_shstrndx >= sections.size()) return {};
  const Elf64_Shdr& table = sections[header[0].e_shstrndx];
  std::vector<char> names = readValues<char>(file, table.sh_offset, table.sh_size);
  names.push_back('\0');
  for (const Elf64_Shdr& section : sections) {
    if (section.sh_name < names.size() && std::strcmp(&names[section.sh_name], ".eh_frame") == 0)
      return indexSection(section.sh_addr, readValues<char>(file, section.sh_offset, section.sh_size));
  }
  return {};
}

}  // namespace ridgeline::launch
