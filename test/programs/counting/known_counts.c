// Regions whose work is known to the instruction. The region "empty" has what the markers themselves cost.
#define _GNU_SOURCE
#include <likwid-marker.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

static double data[4096] __attribute__((aligned(64)));
static const int32_t indices[16] = {0, 9, 18, 27, 36, 45, 54, 63, 72, 81, 90, 99, 108, 117, 126, 135};
static const int64_t threeOfFour[4] = {-1, 0, -1, -1};
static sigjmp_buf escape;

// rdi is `data`, rsi is `indices`, and rdx is `threeOfFour`.
#define REGION(name, code)                                                                         \
  do {                                                                                             \
    LIKWID_MARKER_START(name);                                                                     \
    __asm__ volatile("lea %0, %%rdi; lea %1, %%rsi; lea %2, %%rdx;" code                           \
                     :                                                                             \
                     : "m"(data), "m"(indices), "m"(threeOfFour)                                   \
                     : "rax", "rcx", "rdx", "rsi", "rdi", "xmm0", "xmm1", "xmm2", "cc", "memory"); \
    LIKWID_MARKER_STOP(name);                                                                      \
  } while (0)

static void everywhere(void) {
  REGION("empty", "");
  REGION("sse", "addsd (%%rdi), %%xmm0; mulpd %%xmm1, %%xmm0; sqrtps %%xmm1, %%xmm2; movups %%xmm0, 16(%%rdi)");
  REGION("x87", "fldl (%%rdi); fmul %%st(0), %%st(0); faddl 8(%%rdi); fstpl (%%rdi)");
  REGION("no work",
         "xorps %%xmm0, %%xmm0; ucomisd %%xmm0, %%xmm0; prefetcht0 (%%rdi); nopl (%%rax); lea 8(%%rdi), %%rax");
  REGION("rep movs", "lea 8000(%%rdi), %%rsi; mov $1000, %%ecx; rep movsq");
  // `indices` starts with four bytes of 0, and then 9.
  REGION("repne scas", "mov %%rsi, %%rdi; mov $9, %%eax; mov $-1, %%rcx; repne scasb");
  // Loops of 1 to 40 steps leave an unrolled loop by every exit.
  REGION("loops",
         "mov $40, %%eax; 1: mov %%eax, %%ecx; 2: addsd (%%rdi), %%xmm0; dec %%ecx; jnz 2b;"
         "mov %%eax, %%ecx; 3: mulss %%xmm1, %%xmm1; sub $1, %%ecx; jnz 3b; dec %%eax; jnz 1b");
}

static void withAvx2(void) {
  REGION("fma", "vfmadd231pd (%%rdi), %%ymm1, %%ymm0; vfnmsub213ss %%xmm2, %%xmm1, %%xmm0; vzeroupper");
  REGION("vmaskmov", "vmovups (%%rdx), %%ymm1; vmaskmovpd (%%rdi), %%ymm1, %%ymm0; vmaskmovpd %%ymm0, %%ymm1, (%%rdi)");
  REGION("avx2 gather",
         "vmovups (%%rdx), %%ymm1; vmovups (%%rsi), %%xmm2; vgatherdpd %%ymm1, (%%rdi,%%xmm2,8), %%ymm0");
}

static void withAvx512(void) {
  REGION("every width",
         "vaddss %%xmm1, %%xmm1, %%xmm0; vaddps %%xmm1, %%xmm1, %%xmm0; vaddps %%ymm1, %%ymm1, %%ymm0;"
         "vaddps %%zmm1, %%zmm1, %%zmm0");
  // Of the mask's bits, 2 fall on four lanes, 5 on eight and 13 on sixteen.
#define MASK "mov $0xffb5, %%eax; kmovw %%eax, %%k1;"
  REGION("masked fma", MASK "vfmadd231pd (%%rdi), %%zmm1, %%zmm0%{%%k1%}; vmulpd %%ymm1, %%ymm1, %%ymm0%{%%k1%}");
  REGION("masked broadcast", MASK "vaddps (%%rdi)%{1to16%}, %%zmm1, %%zmm0%{%%k1%}");
  REGION("compress", MASK "vcompresspd %%zmm0, (%%rdi)%{%%k1%}; vexpandps (%%rdi), %%zmm0%{%%k1%}");
  REGION("gather", MASK "vmovups (%%rsi), %%zmm2; vgatherdps (%%rdi,%%zmm2,4), %%zmm0%{%%k1%}");
  REGION("scatter", MASK "vmovups (%%rsi), %%ymm2; vscatterdpd %%zmm0, (%%rdi,%%ymm2,8)%{%%k1%}");
}

static void* addOnce(void* unused) {
  __asm__ volatile("addsd %%xmm0, %%xmm0" : : : "xmm0");
  return unused;
}

static void addAndReturn(int signal) { addOnce(&signal); }  // NOLINT(bugprone-signal-handler)

static void addAndJump(int signal) {
  addOnce(NULL);  // NOLINT(bugprone-signal-handler)
  siglongjmp(escape, signal);
}

static void elsewhere(void) {
  signal(SIGUSR1, addAndReturn);
  signal(SIGUSR2, addAndJump);
  LIKWID_MARKER_START("signal handlers");
  raise(SIGUSR1);
  if (sigsetjmp(escape, 1) == 0) raise(SIGUSR2);
  addOnce(NULL);
  LIKWID_MARKER_STOP("signal handlers");

  LIKWID_MARKER_START("short-lived threads");
  for (int i = 0; i < 10; i++) {
    pthread_t thread = 0;
    pthread_create(&thread, NULL, addOnce, NULL);
    pthread_join(thread, NULL);
  }
  LIKWID_MARKER_STOP("short-lived threads");

  // addsd xmm0, xmm0; ret. Its first byte then makes it addpd.
  volatile uint64_t* code = mmap(NULL, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  LIKWID_MARKER_START("generated code");
  for (int packed = 0; packed < 2; packed++) {
    *code = 0xc3c0580f00 | (packed ? 0x66 : 0xf2);
    ((void (*)(void))code)();
  }
  LIKWID_MARKER_STOP("generated code");
}

// A far return, to the very next instruction.
static void outOfSight(void) {
  REGION("far return",
         "sub $128, %%rsp; mov %%cs, %%eax; push %%rax; lea 1f(%%rip), %%rax; push %%rax; lretq; 1: add $128, %%rsp");
}

int main(void) {
  everywhere();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) withAvx2();
  if (__builtin_cpu_supports("avx512vl")) withAvx512();
  elsewhere();
  outOfSight();
  LIKWID_MARKER_CLOSE;
}
