#include "counting/x86/vector_state.hpp"

#include <cpuid.h>

namespace ridgeline::counting::x86 {
namespace {

/// x87, SSE, AVX and the three parts of AVX-512. The engine touches no other state, such as AMX tiles.
constexpr std::uint32_t components = 0b1110'0111;

/// The program may have unmasked floating-point exceptions.
constexpr std::uint32_t defaultControl = 0x1f80;

}  // namespace

bool canSaveVectors() {
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned features = 0;
  unsigned edx = 0;
  constexpr unsigned needed = bit_OSXSAVE | bit_AVX;
  return __get_cpuid(1, &eax, &ebx, &features, &edx) != 0 && (features & needed) == needed;
}

void saveVectors(Context& context) {
  // With the upper halves in use, each SSE instruction of the engine's would be slow.
  asm volatile("xsave64 %0; vzeroupper; ldmxcsr %3"
               : "+m"(context.vectors)
               : "a"(components), "d"(0), "m"(defaultControl));
}

void restoreVectors(const Context& context) {
  asm volatile("xrstor64 %0" : : "m"(context.vectors), "a"(components), "d"(0));
}

}  // namespace ridgeline::counting::x86
