#include "probe/clock.hpp"

#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace ridgeline::probe {
namespace {

/// A sanitizer in the executable may wrap `clock_gettime`. The probe's reads would then pass for the program's own, and
/// be replayed.
int askKernel(clockid_t id, timespec* time) { return static_cast<int>(syscall(SYS_clock_gettime, id, time)); }

}  // namespace

constinit ReadClock readClock = askKernel;

void findKernelClock() {
  // The names are those of vdso(7).
#ifdef __aarch64__
  constexpr const char* symbol = "__kernel_clock_gettime";
#else
  constexpr const char* symbol = "__vdso_clock_gettime";
#endif
  void* vdso = dlopen("linux-vdso.so.1", RTLD_LAZY | RTLD_NOLOAD);
  if (void* function = vdso != nullptr ? dlsym(vdso, symbol) : nullptr) {
    __atomic_store_n(&readClock, reinterpret_cast<ReadClock>(function), __ATOMIC_RELAXED);
  } else {
    dlerror();
  }
}

}  // namespace ridgeline::probe
