// Threads add to per-CPU counters in restartable sequences. The argument chooses how the critical section is written.
// An addition that the kernel fails to abort is lost. Each one that commits is followed by one FLOP.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include <pthread.h>
#include <sched.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/rseq.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { threadCount = 4, additions = 2000000, ownSignature = 0x1badc0de };

static long counters[CPU_SETSIZE];
static long step = 1;
static __thread struct rseq ownArea;

// The section runs from label 1 to label 2, and its descriptor is label 3. An abort goes to `restart`.
#define DESCRIBE(signature)                                                              \
  ".pushsection .data.rel.ro, \"aw\"; .balign 32; 3: .long 0, 0; .quad 1f, 2f - 1f, 4f;" \
  "5: .quad 3b; .popsection;"                                                            \
  ".pushsection .text.unlikely, \"ax\"; .long " signature "; 4: jmp %l[restart]; .popsection;"
#define USUAL DESCRIBE("0x53053053")
#define ACTIVATE "lea 3b(%%rip), %%rax; mov %%rax, %[active];"
#define LOAD "mov %[cpu], %%ecx; mov (%[counters], %%rcx, 8), %%rax;"
// The loop widens the gap in which another thread can change the counter.
#define DAWDLE "mov $8, %%edx; 6: dec %%edx; jnz 6b;"
#define COMMIT "add %[step], %%rax; mov %%rax, (%[counters], %%rcx, 8); 2:"

// NOLINTBEGIN(bugprone-macro-parentheses): an assembler template has to be a bare string.
#define DEFINE_ADD(name, code)                                                                                      \
  static void name(struct rseq* area) {                                                                             \
  restart:                                                                                                          \
    __asm__ goto(code                                                                                               \
                 :                                                                                                  \
                 : [active] "m"(area->rseq_cs), [cpu] "m"(area->cpu_id), [counters] "r"(counters), [step] "m"(step) \
                 : "rax", "rcx", "rdx", "cc", "memory"                                                              \
                 : restart);                                                                                        \
  }
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_ADD(addPlainly, USUAL ACTIVATE "1:" LOAD DAWDLE "cmp %[cpu], %%ecx; jne 4b;" COMMIT)
DEFINE_ADD(addWithoutBranch, USUAL ACTIVATE "1:" LOAD COMMIT)
DEFINE_ADD(addActivatingInside, USUAL "1:" ACTIVATE LOAD DAWDLE COMMIT)
DEFINE_ADD(addThroughPointer, USUAL "mov 5b(%%rip), %%rax; mov %%rax, %[active]; 1:" LOAD DAWDLE COMMIT)
DEFINE_ADD(addWithOwnSignature, DESCRIBE("0x1badc0de") ACTIVATE "1:" LOAD DAWDLE COMMIT)
DEFINE_ADD(addUntranslatably, USUAL ACTIVATE "1:" LOAD "jrcxz 7f; 7:" DAWDLE COMMIT)

static const struct Variant {
  const char* name;
  void (*add)(struct rseq*);
} variants[] = {
    {"plain", addPlainly},          {"branchless", addWithoutBranch}, {"inside", addActivatingInside},
    {"pointer", addThroughPointer}, {"own", addWithOwnSignature},     {"untranslatable", addUntranslatably},
};

static const struct Variant* chosen;

static void* work(void* unused) {
  struct rseq* area = (struct rseq*)((char*)__builtin_thread_pointer() + __rseq_offset);
  if (chosen->add == addWithOwnSignature) {
    syscall(SYS_rseq, area, sizeof *area, RSEQ_FLAG_UNREGISTER, RSEQ_SIG);
    area = &ownArea;
    if (syscall(SYS_rseq, area, sizeof *area, 0, ownSignature) != 0) return unused;
  }
  volatile double sum = 0.0;
  for (int i = 0; i < additions; i++) {
    chosen->add(area);
    sum = sum + 1.0;
  }
  return unused;
}

int main(int argc, char** argv) {
  for (size_t i = 0; i < sizeof variants / sizeof variants[0]; i++) {
    if (argc > 1 && strcmp(argv[1], variants[i].name) == 0) chosen = &variants[i];
  }
  if (chosen == NULL || __rseq_size == 0) return 2;

  // On one CPU, every preemption hands the counter to another thread.
  cpu_set_t cpus;
  CPU_ZERO(&cpus);
  CPU_SET(sched_getcpu(), &cpus);
  sched_setaffinity(0, sizeof cpus, &cpus);

  pthread_t threads[threadCount - 1];
  for (int i = 0; i < threadCount - 1; i++) pthread_create(&threads[i], NULL, work, NULL);
  work(NULL);
  for (int i = 0; i < threadCount - 1; i++) pthread_join(threads[i], NULL);

  long total = 0;
  for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) total += counters[cpu];
  printf("%ld\n", total);
  return total != (long)threadCount * additions;
}
