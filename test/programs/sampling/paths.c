// Spends CPU time at the ends of known call paths. The first argument chooses how.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <likwid-marker.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include "burn.h"

APART void leaf(void) { BURN(0.08); }

#define CALLER(name)      \
  APART void name(void) { \
    leaf();               \
    STAY();               \
  }
CALLER(first)
CALLER(inChild)
CALLER(afterExec)
CALLER(inTeam)
CALLER(inCoroutine)
CALLER(last)

static int compare(const void* a, const void* b) {
  leaf();
  return *(const int*)a - *(const int*)b;
}

APART void sorting(void) {
  int values[] = {2, 1};
  qsort(values, 2, sizeof *values, compare);
  STAY();
}

APART void recurse(int depth) {
  if (depth > 0) {
    recurse(depth - 1);
  } else {
    leaf();
  }
  STAY();
}

// The second library is likely to get the address of the first.
APART void loading(const char* path) {
  void* library = dlopen(path, RTLD_NOW);
  ((void (*)(void))dlsym(library, "enter"))();
  dlclose(library);
}

APART void* blocksAll(void* nothing) {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, NULL);
  leaf();
  STAY();
  return nothing;
}

APART void touching(void) {
  enum { bytes = 1 << 22 };
  for (const double end = threadSeconds() + 0.3; threadSeconds() < end;) {
    volatile char* memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise((void*)memory, bytes, MADV_NOHUGEPAGE);
    for (int i = 0; i < bytes; i += 4096) memory[i] = 1;
    munmap((void*)memory, bytes);
  }
}

// The stack has no room for a signal's frame, and nothing may be written below it.
static void onTinyStack(void) {
  char* memory = mmap(NULL, 1 << 17, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(memory, 1 << 16, PROT_NONE);
  static ucontext_t outside;
  static ucontext_t inside;
  getcontext(&inside);
  inside.uc_stack = (stack_t){.ss_sp = memory + (1 << 16), .ss_size = 768};
  inside.uc_link = &outside;
  makecontext(&inside, inCoroutine, 0);
  swapcontext(&outside, &inside);
}

static void team(void) {
#pragma omp parallel num_threads(2)
  inTeam();
}

static void marked(void) {
  LIKWID_MARKER_START("outer");
  team();
  LIKWID_MARKER_START("inner");
  team();
  LIKWID_MARKER_STOP("inner");
  LIKWID_MARKER_STOP("outer");
  last();
}

static void ignore(union sigval value) { (void)value; }

// glibc starts a thread of its own for this timer, and installs handlers for its own signals on the way.
static void threads(void) {
  struct sigevent event = {.sigev_notify = SIGEV_THREAD, .sigev_notify_function = ignore};
  timer_t timer;
  timer_create(CLOCK_MONOTONIC, &event, &timer);
  first();
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, PTHREAD_STACK_MIN + 8192);
  pthread_t thread;
  if (pthread_create(&thread, &attributes, blocksAll, NULL) != 0) exit(1);
  pthread_cancel(thread);
  pthread_join(thread, NULL);
  last();
}

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  if (strcmp(argv[1], "calls") == 0) {
    first();
    sorting();
    recurse(3000);
    loading(argv[2]);
    loading(argv[3]);
    onTinyStack();
  } else if (strcmp(argv[1], "processes") == 0) {
    first();
    if (fork() == 0) {
      inChild();
      execl(argv[0], argv[0], "replaced", NULL);
    }
    wait(NULL);
    for (int number = 3; number < 2048; number++) close(number);
    for (int i = 0; i < 2; i++) last();
    raise(SIGKILL);
  } else if (strcmp(argv[1], "replaced") == 0) {
    afterExec();
  } else if (strcmp(argv[1], "threads") == 0) {
    threads();
  } else if (strcmp(argv[1], "marked") == 0) {
    marked();
  } else if (strcmp(argv[1], "faults") == 0) {
    touching();
    leaf();
  }
  STAY();
  return 0;
}
