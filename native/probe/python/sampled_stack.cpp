#include "probe/python/sampled_stack.hpp"

#include <dlfcn.h>
#include <link.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <climits>

#include "probe/guards.hpp"
#include "probe/python/api.hpp"
#include "probe/python/frames.hpp"
#include "probe/python/line_table.hpp"
#include "probe/python/text.hpp"

namespace ridgeline::probe::python {
namespace {

using protocol::SampledFrame;

struct Range {
  Address begin = 0;
  Address size = 0;

  [[nodiscard]] bool contains(Address address) const { return address - begin < size; }
};

/// The function that runs Python's frames.
Range evaluator;
/// All the interpreter's code. In a program that has Python linked into it, only the evaluator can be told from the
/// rest.
Range interpreter;

bool isPythonsOwnFile(const char* loadedAs) {
  std::array<char, PATH_MAX> executable{};
  const bool isExecutable = *loadedAs == '\0' && readlink("/proc/self/exe", executable.data(), PATH_MAX - 1) > 0;
  std::string_view name = isExecutable ? executable.data() : loadedAs;
  name.remove_prefix(name.rfind('/') + 1);
  return name.starts_with("python") || name.starts_with("libpython") || name.starts_with("platform-python");
}

int findInterpreter(dl_phdr_info* module, std::size_t /*size*/, void* /*data*/) {
  // BOLT, with which some distributions optimise Python, spreads the code over several segments.
  Address begin = UINTPTR_MAX;
  Address end = 0;
  for (const ElfW(Phdr) & segment : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
    if (segment.p_type != PT_LOAD) continue;
    begin = std::min(begin, module->dlpi_addr + segment.p_vaddr);
    end = std::max(end, module->dlpi_addr + segment.p_vaddr + segment.p_memsz);
  }
  if (evaluator.begin < begin || evaluator.begin >= end) return 0;
  interpreter = isPythonsOwnFile(module->dlpi_name) ? Range{begin, end - begin} : evaluator;
  return 1;
}

[[gnu::constructor]] void locateInterpreter() {
  if (evaluateFrame == nullptr) return;
  const KeepErrno keepErrno;
  Dl_info info;
  void* symbol = nullptr;
  const auto* address = reinterpret_cast<const void*>(evaluateFrame);
  if (dladdr1(address, &info, &symbol, RTLD_DL_SYMENT) == 0 || symbol == nullptr) return;
  evaluator = {reinterpret_cast<Address>(address), static_cast<const ElfW(Sym)*>(symbol)->st_size};
  dl_iterate_phdr(findInterpreter, nullptr);
}

/// Fills `room` from its start, and returns how many frames there are. A stack that is half built gives none.
std::size_t readScriptFrames(protocol::SampleWriter& writer, const Layout& layout, Address threadState,
                             std::span<SampledFrame> room) {
  const bool isMainThread = syscall(SYS_gettid) == syscall(SYS_getpid);
  Memory memory(isMainThread ? Memory::Trust::interrupted : Memory::Trust::volatileMappings);
  Frames frames(memory, layout, threadState);
  std::array<char, PATH_MAX> text;
  Address latestFile = 0;
  for (std::size_t count = 0; count < room.size(); ++count) {
    const std::optional<Frame> frame = frames.next();
    if (!frame) return frames.isAtEnd() ? count : 0;
    const Address file = memory.pointer(frame->code + layout.code.file);
    const Address name = memory.pointer(frame->code + layout.code.name);
    const std::int32_t line = lineAt(memory, layout, frame->code, frame->offset);
    const bool isSameFile = count > 0 && file == latestFile;
    latestFile = file;
    room[count] = {.file = isSameFile ? room[count - 1].file : writer.text(readPath(memory, layout, file, text)),
                   .position = static_cast<std::uint32_t>(std::max(line, 1)),
                   .function = writer.text(readText(memory, layout, name, text))};
    if (room[count].function == protocol::noIndex) return 0;
  }
  return room.size();
}

/// The native frames from `begin` up to `end` run Python code, or lie between frames that do.
struct Interpreted {
  std::size_t begin;
  std::size_t end;
};

Interpreted interpretedPartOf(std::span<const std::uint64_t> addresses) {
  // A compiler may move parts of the evaluator out of its symbol. Then the outermost frame of the interpreter stands
  // in.
  for (const Range range : {evaluator, interpreter}) {
    const auto isInside = [&](Address address) { return range.contains(address); };
    const auto outermost = std::find_if(addresses.rbegin(), addresses.rend(), isInside);
    if (outermost == addresses.rend()) continue;
    const auto end = static_cast<std::size_t>(addresses.rend() - outermost);
    const auto innermost = static_cast<std::size_t>(std::ranges::find_if(addresses, isInside) - addresses.begin());
    return {range.begin == evaluator.begin ? innermost : end - 1, end};
  }
  return {addresses.size(), addresses.size()};
}

}  // namespace

std::size_t mergeScriptFrames(protocol::SampleWriter& writer, std::span<const std::uint64_t> addresses,
                              std::span<SampledFrame> frames) {
  const Layout* layout = knownLayout();
  const Address threadState = layout != nullptr && isInitialised() != 0 ? ownThreadState() : 0;
  if (threadState == 0) return addresses.size();
  std::array<SampledFrame, 128> room;
  const std::span script = std::span(room).first(readScriptFrames(writer, *layout, threadState, room));
  if (script.empty()) return addresses.size();

  const auto keepOutsideInterpreter = [&](std::size_t begin, std::size_t end, std::size_t to) {
    for (std::size_t index = begin; index < end; ++index) {
      if (!interpreter.contains(addresses[index])) frames[to++] = frames[index];
    }
    return to;
  };
  const Interpreted part = interpretedPartOf(addresses);
  const std::size_t callees = keepOutsideInterpreter(0, part.begin, 0);
  const std::size_t native = keepOutsideInterpreter(part.end, addresses.size(), callees);
  const std::size_t inserted = std::min(script.size(), frames.size() - native);
  // These are loops because the handler must not call memmove, which a sanitizer may stand in front of.
  for (std::size_t index = native; index-- > callees;) frames[index + inserted] = frames[index];
  for (std::size_t index = 0; index < inserted; ++index) frames[callees + index] = script[index];
  return native + inserted;
}

}  // namespace ridgeline::probe::python
