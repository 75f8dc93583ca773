#include "backend/symbols/elf_file.hpp"

#include <elfutils/libdwelf.h>
#include <gelf.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <span>
#include <string_view>

#include "base/clock.hpp"

namespace ridgeline::symbols {

namespace fs = std::filesystem;

// The path comes from the measured program, and a FIFO there must not hang us.
ElfFile::ElfFile(fs::path path)
    : path_(std::move(path)), file_(Descriptor::open(path_.c_str(), O_RDONLY | O_NONBLOCK)) {
  struct stat status{};
  if (fstat(file_.get(), &status) != 0 || !S_ISREG(status.st_mode)) return;
  modified_ = toSeconds(toNanoseconds(status.st_mtim));
  elf_version(EV_CURRENT);
  // Not mapped: a build that truncates the file meanwhile would end the server with SIGBUS.
  elf_.reset(elf_begin(file_.get(), ELF_C_READ, nullptr));
  GElf_Phdr header;
  for (int index = 0; gelf_getphdr(get(), index, &header) != nullptr; ++index) {
    if (header.p_type == PT_LOAD) segments_.push_back({header.p_offset, header.p_filesz, header.p_vaddr});
  }
}

std::optional<std::uint64_t> ElfFile::addressOf(std::uint64_t offset) const {
  for (const Segment& segment : segments_) {
    if (offset - segment.offset < segment.size) return segment.address + (offset - segment.offset);
  }
  return std::nullopt;
}

bool ElfFile::holds(std::uint64_t address, std::string_view bytes) const {
  return read(address, bytes.size()) == bytes;
}

std::string ElfFile::read(std::uint64_t address, std::uint64_t size) const {
  for (const Segment& segment : segments_) {
    const std::uint64_t offset = address - segment.address;
    if (offset >= segment.size) continue;
    std::string bytes(std::min(size, segment.size - offset), '\0');
    const ssize_t found = pread(file_.get(), bytes.data(), bytes.size(), static_cast<off_t>(segment.offset + offset));
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(found, 0)));
    return bytes;
  }
  return {};
}

std::optional<Section> ElfFile::section(std::string_view name) const {
  std::size_t names = 0;
  if (elf_getshdrstrndx(get(), &names) != 0) return std::nullopt;
  for (Elf_Scn* each = nullptr; (each = elf_nextscn(get(), each)) != nullptr;) {
    GElf_Shdr header;
    const char* text = gelf_getshdr(each, &header) != nullptr ? elf_strptr(get(), names, header.sh_name) : nullptr;
    Elf_Data* data = text != nullptr && text == name ? elf_getdata(each, nullptr) : nullptr;
    if (data != nullptr && data->d_buf != nullptr) return Section{header.sh_addr, header.sh_link, data};
  }
  return std::nullopt;
}

void ElfFile::appendFunctions(std::vector<Symbol>& functions) const {
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(get(), section)) != nullptr;) {
    GElf_Shdr header;
    if (gelf_getshdr(section, &header) == nullptr) continue;
    if (header.sh_type != SHT_SYMTAB && header.sh_type != SHT_DYNSYM) continue;
    Elf_Data* table = elf_getdata(section, nullptr);
    GElf_Sym symbol;
    for (int index = 0; gelf_getsym(table, index, &symbol) != nullptr; ++index) {
      if (GELF_ST_TYPE(symbol.st_info) != STT_FUNC || symbol.st_shndx == SHN_UNDEF || symbol.st_size == 0) continue;
      if (const char* name = elf_strptr(get(), header.sh_link, symbol.st_name)) {
        functions.push_back({symbol.st_value, symbol.st_size, name});
      }
    }
  }
}

std::unique_ptr<ElfFile> ElfFile::findDebugFile() const {
  if (!elf_) return nullptr;
  const fs::path system = "/usr/lib/debug";
  const std::string id = buildId();
  std::vector<fs::path> candidates;
  if (!id.empty()) candidates.push_back(system / ".build-id" / id.substr(0, 2) / (id.substr(2) + ".debug"));
  GElf_Word checksum = 0;
  if (const char* name = dwelf_elf_gnu_debuglink(get(), &checksum)) {
    const fs::path folder = path_.parent_path();
    candidates.insert(candidates.end(),
                      {folder / name, folder / ".debug" / name, system / folder.relative_path() / name});
  }
  for (const fs::path& candidate : candidates) {
    auto file = std::make_unique<ElfFile>(candidate);
    // One that an earlier build left behind would name the wrong lines.
    if (candidate != path_ && file->elf_ && file->buildId() == id) return file;
  }
  return nullptr;
}

std::unique_ptr<ElfFile> ElfFile::unpackSymbols() const {
  const std::optional<Section> packed = section(".gnu_debugdata");
  if (!packed) return nullptr;
  // libdw unpacks only what a descriptor holds.
  auto symbols = std::make_unique<ElfFile>("");
  symbols->file_ = Descriptor(memfd_create("symbols", MFD_CLOEXEC));
  const std::string_view bytes = packed->bytes();
  if (pwrite(symbols->file_.get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes)) return nullptr;
  symbols->elf_.reset(dwelf_elf_begin(symbols->file_.get()));
  return symbols;
}

std::string ElfFile::buildId() const {
  constexpr std::string_view digits = "0123456789abcdef";
  const void* bytes = nullptr;
  const auto size = static_cast<std::size_t>(std::max<ssize_t>(dwelf_elf_gnu_build_id(get(), &bytes), 0));
  std::string text;
  for (const std::size_t byte : std::span(static_cast<const unsigned char*>(bytes), size)) {
    text += {digits[byte / 16], digits[byte % 16]};
  }
  return text;
}

}  // namespace ridgeline::symbols
