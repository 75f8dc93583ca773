// Loops in assembly, so that no compiler has a say in what they do.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ridgeline::known_work {

/// Each loop has this many copies of its instruction, a subtraction and a branch.
inline constexpr std::uint64_t copies = 8;

struct Loop {
  std::string_view name;
  /// The metrics that should read `amount` for each copy, with commas between and the most specific first.
  std::string_view keys;
  std::uint64_t amount;
  void (*run)(std::uint64_t rounds);
  bool isSupported = true;
};

// The registers are cleared, so that no instruction meets a denormal number.

#if defined(__x86_64__)

#define RIDGELINE_LOOP(before, instruction, after)                                          \
  [](std::uint64_t rounds) {                                                                \
    std::uint64_t cell = 0;                                                                 \
    asm volatile(before "\n1:\n.rept 8\n" instruction "\n.endr\nsub $1, %0\njnz 1b\n" after \
                 : "+r"(rounds), "+m"(cell)                                                 \
                 :                                                                          \
                 : "rax", "xmm0", "xmm1", "st", "cc");                                      \
  }
#define RIDGELINE_SSE(instruction) RIDGELINE_LOOP("xorps %%xmm0, %%xmm0", instruction " %%xmm0, %%xmm0", "")
#define RIDGELINE_AVX(instruction, vector) \
  RIDGELINE_LOOP("vzeroall", instruction " %%" vector "0, %%" vector "0, %%" vector "1", "vzeroupper")

inline std::vector<Loop> loops() {
  const bool avx = __builtin_cpu_supports("avx");
  const bool fma = __builtin_cpu_supports("fma");
  const bool avx512 = __builtin_cpu_supports("avx512f");
  return {
      {"scalar double add", "flopsDoubleScalar,flopsDouble,flops", 1, RIDGELINE_SSE("addsd")},
      {"128-bit double add", "flopsDouble128,flopsDouble,flops", 2, RIDGELINE_SSE("addpd")},
      {"256-bit double add", "flopsDouble256,flopsDouble,flops", 4, RIDGELINE_AVX("vaddpd", "ymm"), avx},
      {"512-bit double add", "flopsDouble512,flopsDouble,flops", 8, RIDGELINE_AVX("vaddpd", "zmm"), avx512},
      {"256-bit double FMA", "flopsDouble256,flopsDouble,flops", 8, RIDGELINE_AVX("vfmadd231pd", "ymm"), fma},
      {"scalar single add", "flopsSingleScalar,flopsSingle,flops", 1, RIDGELINE_SSE("addss")},
      {"128-bit single add", "flopsSingle128,flopsSingle,flops", 4, RIDGELINE_SSE("addps")},
      {"256-bit single add", "flopsSingle256,flopsSingle,flops", 8, RIDGELINE_AVX("vaddps", "ymm"), avx},
      {"512-bit single add", "flopsSingle512,flopsSingle,flops", 16, RIDGELINE_AVX("vaddps", "zmm"), avx512},
      {"256-bit single FMA", "flopsSingle256,flopsSingle,flops", 16, RIDGELINE_AVX("vfmadd231ps", "ymm"), fma},
      {"x87 add", "flopsX87", 1, RIDGELINE_LOOP("fldz", "fadd %%st(0), %%st", "fstp %%st(0)")},
      {"load", "loads", 1, RIDGELINE_LOOP("", "mov %1, %%rax", "")},
      {"store", "stores", 1, RIDGELINE_LOOP("", "mov %0, %1", "")},
  };
}

#elif defined(__aarch64__)

#define RIDGELINE_LOOP(instruction)                                                                              \
  [](std::uint64_t rounds) {                                                                                     \
    std::uint64_t cell = 0;                                                                                      \
    asm volatile("movi v0.2d, #0\nmovi v1.2d, #0\n1:\n.rept 8\n" instruction "\n.endr\nsubs %0, %0, #1\nb.ne 1b" \
                 : "+r"(rounds), "+Q"(cell)                                                                      \
                 :                                                                                               \
                 : "x9", "v0", "v1", "cc");                                                                      \
  }

inline std::vector<Loop> loops() {
  return {
      {"scalar double add", "flopsDoubleScalar,flopsDouble,flops", 1, RIDGELINE_LOOP("fadd d1, d0, d0")},
      {"128-bit double add", "flopsDouble128,flopsDouble,flops", 2, RIDGELINE_LOOP("fadd v1.2d, v0.2d, v0.2d")},
      {"128-bit double FMA", "flopsDouble128,flopsDouble,flops", 4, RIDGELINE_LOOP("fmla v1.2d, v0.2d, v0.2d")},
      {"scalar single add", "flopsSingleScalar,flopsSingle,flops", 1, RIDGELINE_LOOP("fadd s1, s0, s0")},
      {"128-bit single add", "flopsSingle128,flopsSingle,flops", 4, RIDGELINE_LOOP("fadd v1.4s, v0.4s, v0.4s")},
      {"load", "loads", 1, RIDGELINE_LOOP("ldr x9, %1")},
      {"store", "stores", 1, RIDGELINE_LOOP("str %0, %1")},
  };
}

#else

inline std::vector<Loop> loops() { return {}; }

#endif

}  // namespace ridgeline::known_work
