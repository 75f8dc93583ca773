// The functions that hand out entropy. libc++'s std::random_device, gfortran's random_number, Python and Rust come
// through these or through the devices.
#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdint>

#include "probe/guards.hpp"
#include "probe/markers/calls.hpp"
#include "probe/next.hpp"
#include "probe/replay/seeds/seed_replay.hpp"

namespace ridgeline::probe {
namespace {

constinit Next<ssize_t(void*, std::size_t, unsigned)> nextGetrandom("getrandom");
constinit Next<int(void*, std::size_t)> nextGetentropy("getentropy");

/// `syscall` leaves the probe's own calls alone.
ssize_t askKernel(void* buffer, std::size_t size, unsigned flags = 0) {
  return syscall(SYS_getrandom, buffer, size, flags);
}

void fillFromKernel(void* buffer, std::size_t size) {
  const KeepErrno keepErrno;
  for (std::span rest(static_cast<std::byte*>(buffer), size); !rest.empty();) {
    const ssize_t count = askKernel(rest.data(), rest.size());
    if (count < 0 && errno != EINTR) return;
    if (count > 0) rest = rest.subspan(static_cast<std::size_t>(count));
  }
}

std::uint32_t wordFromKernel() {
  std::uint32_t word = 0;
  fillFromKernel(&word, sizeof word);
  return word;
}

/// The definition that the code at `caller` would use without us, or null. The libraries that `dlopen` loads with
/// RTLD_LOCAL, as Python does, are hidden from RTLD_NEXT, and each may bring a definition of its own.
void* definitionFor(const void* caller, const char* name) {
  struct Known {
    const void* caller;
    const char* name;
    void* definition;
  };
  [[gnu::tls_model("initial-exec")]] static constinit thread_local std::array<Known, 4> cache{};
  Known& known = cache[reinterpret_cast<std::uintptr_t>(caller) % 251 % cache.size()];
  if (known.caller == caller && known.name == name) return known.definition;

  const KeepErrno keepErrno;
  const auto openModuleAt = [](const void* address) {
    Dl_info info{};
    return address != nullptr && dladdr(address, &info) != 0 ? dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD)
                                                             : nullptr;
  };
  void* definition = nullptr;
  if (void* module = openModuleAt(caller)) {
    definition = dlsym(module, name);
    // The executable's scope begins with the probe.
    if (definition == dlsym(RTLD_DEFAULT, name)) definition = nullptr;
    // This handle is never closed, which keeps the cached definition loaded.
    openModuleAt(definition);
    dlclose(module);
  }
  dlerror();
  known = {caller, name, definition};
  return definition;
}

/// A function that is not in every libc, or in no libc. If the caller has none either, it found ours by a weak
/// reference, and `fallback` serves it.
template <typename Function>
class Generator {
 public:
  constexpr Generator(const char* name, Function* fallback, bool mayServeAllocator = true)
      : name_(name), next_(name), fallback_(fallback), mayServeAllocator_(mayServeAllocator) {}

  void resolve() {
    next_.get();
    isResolved_ = true;
  }

  Function* of(const void* caller) {
    if (Function* next = next_.known()) return next;
    // An allocator may ask while `dlsym` waits for it.
    if (!isResolved_ && mayServeAllocator_) return fallback_;
    if (Function* next = next_.get()) return next;
    void* definition = definitionFor(caller, name_);
    return definition != nullptr ? reinterpret_cast<Function*>(definition) : fallback_;
  }

 private:
  const char* name_;
  Next<Function> next_;
  Function* fallback_;
  bool mayServeAllocator_;
  std::atomic<bool> isResolved_ = false;
};

std::uint32_t uniformFromKernel(std::uint32_t bound) {
  if (bound < 2) return 0;
  // The words below this would make small results more likely than large ones.
  const std::uint32_t surplus = -bound % bound;
  std::uint32_t word = wordFromKernel();
  while (word < surplus) word = wordFromKernel();
  return word % bound;
}

std::uint32_t deviceFromKernel(void* /*device*/) { return wordFromKernel(); }

#define RIDGELINE_DEVICE_SYMBOL "_ZNSt13random_device9_M_getvalEv"
#define RIDGELINE_OLD_DEVICE_SYMBOL "_ZNSt13random_device16_M_getval_pretr1Ev"

constinit Generator<std::uint32_t()> arc4Word("arc4random", wordFromKernel);
constinit Generator<std::uint32_t(std::uint32_t)> arc4Uniform("arc4random_uniform", uniformFromKernel);
constinit Generator<void(void*, std::size_t)> arc4Buffer("arc4random_buf", fillFromKernel);
constinit Generator<std::uint32_t(void*)> device(RIDGELINE_DEVICE_SYMBOL, deviceFromKernel,
                                                 /*mayServeAllocator=*/false);
constinit Generator<std::uint32_t(void*)> oldDevice(RIDGELINE_OLD_DEVICE_SYMBOL, deviceFromKernel,
                                                    /*mayServeAllocator=*/false);

[[gnu::constructor]] void resolveEarly() {
  nextGetrandom.get();
  nextGetentropy.get();
  arc4Word.resolve();
  arc4Uniform.resolve();
  arc4Buffer.resolve();
}

/// The generator does not run if the log has its word, because it may execute `rdrand`, which casts doubt on a count.
template <typename Function, typename... Arguments>
std::uint32_t wordFrom(Generator<Function>& generator, const void* caller, Arguments... arguments) {
  std::uint32_t word = 0;
  const auto bytes = std::as_writable_bytes(std::span(&word, 1));
  if (replaySeed(caller, bytes)) return word;
  word = generator.of(caller)(arguments...);
  exchangeSeed(caller, bytes);
  return word;
}

}  // namespace

// The wrappers take their symbols by label, which keeps them clear of the declarations in libc's headers.

RIDGELINE_EXPORT ssize_t wrapGetrandom(void* buffer, std::size_t size, unsigned flags) __asm__("getrandom");
ssize_t wrapGetrandom(void* buffer, std::size_t size, unsigned flags) {
  const auto next = nextGetrandom.known();
  const ssize_t result = next != nullptr ? next(buffer, size, flags) : askKernel(buffer, size, flags);
  return exchangeRandomBytes(__builtin_return_address(0), buffer, result, flags);
}

RIDGELINE_EXPORT int wrapGetentropy(void* buffer, std::size_t size) __asm__("getentropy");
int wrapGetentropy(void* buffer, std::size_t size) {
  // The kernel answers a request of up to 256 bytes in full, and a larger one is an error that libc must report.
  const bool isAnswered =
      nextGetentropy.known() == nullptr && size <= 256 && askKernel(buffer, size) == static_cast<ssize_t>(size);
  const int result = isAnswered ? 0 : nextGetentropy.get()(buffer, size);
  if (result == 0) exchangeSeed(__builtin_return_address(0), {static_cast<std::byte*>(buffer), size});
  return result;
}

RIDGELINE_EXPORT std::uint32_t wrapArc4Word() __asm__("arc4random");
std::uint32_t wrapArc4Word() { return wordFrom(arc4Word, __builtin_return_address(0)); }

RIDGELINE_EXPORT std::uint32_t wrapArc4Uniform(std::uint32_t bound) __asm__("arc4random_uniform");
std::uint32_t wrapArc4Uniform(std::uint32_t bound) {
  const std::uint32_t word = wordFrom(arc4Uniform, __builtin_return_address(0), bound);
  // A run that has strayed from the first may have another bound, and is about to use the result as an index.
  return bound > 0 ? word % bound : 0;
}

RIDGELINE_EXPORT void wrapArc4Buffer(void* buffer, std::size_t size) __asm__("arc4random_buf");
void wrapArc4Buffer(void* buffer, std::size_t size) {
  arc4Buffer.of(__builtin_return_address(0))(buffer, size);
  exchangeSeed(__builtin_return_address(0), {static_cast<std::byte*>(buffer), size});
}

/// libstdc++'s `std::random_device::operator()` is an inline call of one of these two.
RIDGELINE_EXPORT std::uint32_t wrapDevice(void* object) __asm__(RIDGELINE_DEVICE_SYMBOL);
std::uint32_t wrapDevice(void* object) { return wordFrom(device, __builtin_return_address(0), object); }

RIDGELINE_EXPORT std::uint32_t wrapOldDevice(void* object) __asm__(RIDGELINE_OLD_DEVICE_SYMBOL);
std::uint32_t wrapOldDevice(void* object) { return wordFrom(oldDevice, __builtin_return_address(0), object); }

}  // namespace ridgeline::probe
