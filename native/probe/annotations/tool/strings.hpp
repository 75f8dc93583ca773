// The names that programs register with NVTX and ITT. A program may register the same name before every range.
#pragma once

#include <array>
#include <cstdint>

namespace ridgeline::probe {

/// ITT's `__itt_string_handle`. NVTX's handles are opaque, so it serves for those too.
struct StringHandle {
  const char* text = nullptr;
  std::array<std::uintptr_t, 4> reserved{};
};

/// ITT's `__itt_domain`. The program's own code reads the flags, and skips its calls if they are 0.
struct DomainHandle {
  int flags = 0;
  const char* name = nullptr;
  std::array<std::uintptr_t, 3> reserved{};
  DomainHandle* next = nullptr;
};

/// Equal texts get the same handle. If there is no more room, the handle has no text.
StringHandle* stringHandleOf(const char* text);

/// Equal names get the same handle, which has these flags at first.
DomainHandle* domainHandleOf(const char* name, int flags);

}  // namespace ridgeline::probe
