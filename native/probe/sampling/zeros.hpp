#pragma once

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace ridgeline::probe {

/// Room for a large value, of which only the pages that are used take memory. Unlike the arena it takes no lock, so a
/// signal handler may call it. Null if the system has no more.
template <typename Value>
Value* mapZeros() {
  const long start = syscall(SYS_mmap, nullptr, sizeof(Value), long{PROT_READ | PROT_WRITE},
                             long{MAP_PRIVATE | MAP_ANONYMOUS}, -1L, 0L);
  if (start == -1) return nullptr;
  // The kernel joins neighbouring mappings, and could then give a huge page for the first byte that is touched.
  syscall(SYS_madvise, start, sizeof(Value), MADV_NOHUGEPAGE);
  return reinterpret_cast<Value*>(start);
}

}  // namespace ridgeline::probe
