// Markers used rightly and wrongly. The first argument names the case.
#include <likwid-marker.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Exactly `flops` scalar double-precision additions.
static __attribute__((noinline)) void work(long flops) {
  volatile double sum = 0.0;
  for (long i = 0; i < flops; i++) sum = sum + 1.0;
}

static void pauseFor(long milliseconds) { nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL); }

static void measured(const char* name, long flops) {
  LIKWID_MARKER_START(name);
  work(flops);
  LIKWID_MARKER_STOP(name);
}

static void mismatch(void) {
  measured("before", 100);
  LIKWID_MARKER_START("loop");
  work(1000);
  LIKWID_MARKER_STOP("kernel");
  measured("after", 200);
}

static void recurse(int depth) {
  LIKWID_MARKER_START("recursive");
  work(1000);
  pauseFor(10);
  if (depth > 1) recurse(depth - 1);
  LIKWID_MARKER_STOP("recursive");
}

static void overlap(void) {
  LIKWID_MARKER_START("a");
  work(1);
  LIKWID_MARKER_START("b");
  work(20);
  LIKWID_MARKER_STOP("a");
  work(300);
  LIKWID_MARKER_STOP("b");

  LIKWID_MARKER_START("outer");
  work(5);
  measured("inner", 70);
  measured("inner", 70);
  LIKWID_MARKER_STOP("outer");

  LIKWID_MARKER_START("around");
  recurse(4);
  LIKWID_MARKER_STOP("around");
}

static void builtNames(void) {
  char* names[6];
  for (int i = 0; i < 6; i++) {
    names[i] = malloc(16);
    snprintf(names[i], 16, "step %d", i % 2);
    measured(names[i], 10);
  }
  // The same pointer, with other contents.
  strcpy(names[5], "reused");
  measured(names[5], 10);
  for (int i = 0; i < 6; i++) free(names[i]);
}

static pthread_barrier_t together;

static void* worker(void* flops) {
  LIKWID_MARKER_START("worker");
  pthread_barrier_wait(&together);
  work((long)flops);
  pauseFor(20);
  LIKWID_MARKER_STOP("worker");
  return NULL;
}

// Five threads, `atOnce` at a time.
static void fiveThreads(int atOnce) {
  pthread_t threads[5];
  pthread_barrier_init(&together, NULL, atOnce);
  for (long first = 0; first < 5; first += atOnce) {
    for (long i = first; i < first + atOnce; i++) pthread_create(&threads[i], NULL, worker, (void*)(1000 * (i + 1)));
    for (long i = first; i < first + atOnce; i++) pthread_join(threads[i], NULL);
  }
}

static void team(void) {
#pragma omp parallel num_threads(2)
  measured("team", 1000);
}

static void split(void) {
#pragma omp parallel num_threads(2)
  LIKWID_MARKER_START("split");
#pragma omp parallel num_threads(2)
  work(1000);
#pragma omp parallel num_threads(2)
  LIKWID_MARKER_STOP("split");
}

static void serial(void) {
  LIKWID_MARKER_START("serial");
#pragma omp parallel num_threads(2)
  work(1000);
  LIKWID_MARKER_STOP("serial");
}

static void empty(void) {
  for (int i = 0; i < 1000000; i++) {
    LIKWID_MARKER_START("empty");
    LIKWID_MARKER_STOP("empty");
  }
  measured("long", 5000000);
}

static void forked(void) {
  measured("both", 100);
  if (fork() == 0) {
    measured("both", 20);
    exit(0);
  }
  wait(NULL);
}

static void touchPages(void) {
  LIKWID_MARKER_START("touch");
  // Blocks this small come from the heap, in small pages.
  for (int i = 0; i < 256; i++) *(volatile char*)malloc(4096) = 1;
  work(5000000);
  LIKWID_MARKER_STOP("touch");
  LIKWID_MARKER_START("sleep");
  pauseFor(100);
  LIKWID_MARKER_STOP("sleep");
}

int main(int argc, char** argv) {
  const char* name = argc > 1 ? argv[1] : "";
#define IS(text) (strcmp(name, text) == 0)
  if (IS("parallel-before-init")) {
#pragma omp parallel num_threads(2)
    work(7);
  }
  if (!IS("no-init")) {
    LIKWID_MARKER_INIT;
  }

  if (IS("init-first") || IS("no-init") || IS("parallel-before-init")) team();
  if (IS("mismatch")) mismatch();
  if (IS("overlap")) overlap();
  if (IS("built-names")) builtNames();
  if (IS("concurrent")) fiveThreads(5);
  if (IS("successive")) fiveThreads(1);
  if (IS("split")) split();
  if (IS("serial")) serial();
  if (IS("empty")) empty();
  if (IS("fork")) forked();
  if (IS("touch")) touchPages();
  if (IS("names")) {
    for (int i = 2; i < argc; i++) measured(argv[i], i);
  }
  if (IS("no-close") || IS("crash") || IS("killed")) {
    measured("done", 1000);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (!IS("no-close")) raise(IS("crash") ? SIGSEGV : SIGKILL);
    return 0;
  }
  if (IS("early-return")) {
    LIKWID_MARKER_START("abandoned");
    return 43;
  }
  LIKWID_MARKER_CLOSE;
  return 0;
}
