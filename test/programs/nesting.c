// Regions inside each other. The first argument chooses the case.
#include <likwid-marker.h>
#include <omp.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define START LIKWID_MARKER_START
#define STOP LIKWID_MARKER_STOP

static void leaf(const char* name) {
  START(name);
  usleep(1000);
  STOP(name);
}

static void tree(void) {
  for (int step = 0; step < 3; step++) {
    START("step");
    usleep(1000);
    START("solve");
    leaf("smooth");
    leaf("dot");
    leaf("dot");
    STOP("solve");
    leaf("dot");
    STOP("step");
  }
  leaf("dot");
}

static void cycle(int level) {
  START("cycle");
  leaf("relax");
  if (level > 0) cycle(level - 1);
  STOP("cycle");
}

static void alternate(int level) {
  const char* name = level % 2 == 0 ? "even" : "odd";
  START(name);
  if (level > 0) alternate(level - 1);
  STOP(name);
}

static void overlap(void) {
  START("around");
  START("first");
  usleep(1000);
  START("second");
  usleep(1000);
  STOP("first");
  leaf("late");
  STOP("second");
  STOP("around");
}

static void reset(void) {
  for (int round = 0; round < 2; round++) {
    LIKWID_MARKER_RESET("warm");
    LIKWID_MARKER_RESET("up");
    START("warm");
    leaf("up");
    STOP("warm");
  }
}

static void team(void) {
  for (int step = 0; step < 3; step++) {
    START(step == 0 ? "first step" : "step");
#pragma omp parallel num_threads(2)
    leaf(step == 0 ? "touch" : "sweep");
    STOP(step == 0 ? "first step" : "step");
  }
  START("output");
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 1) leaf("write");
  STOP("output");
#pragma omp parallel num_threads(2)
  leaf("after");
}

static pthread_barrier_t barrier;

/// It is created inside "spawn", which has ended by the time of its first region. Its second comes after "job".
static void* work(void* unused) {
  pthread_barrier_wait(&barrier);
  leaf("task");
  pthread_barrier_wait(&barrier);
  pthread_barrier_wait(&barrier);
  leaf("linger");
  return unused;
}

static void threads(void) {
  pthread_t thread;
  pthread_barrier_init(&barrier, NULL, 2);
  START("job");
  START("spawn");
  pthread_create(&thread, NULL, work, NULL);
  STOP("spawn");
  pthread_barrier_wait(&barrier);
  pthread_barrier_wait(&barrier);
  STOP("job");
  pthread_barrier_wait(&barrier);
  pthread_join(thread, NULL);
}

static void crash(void) {
  for (int step = 0;; step++) {
    START("step");
    for (int call = 0; call <= 3 * step; call++) leaf("solve");
    if (step == 1) {
      START("fatal");
      abort();
    }
    STOP("step");
  }
}

int main(int argc, char** argv) {
  const char* chosen = argc > 1 ? argv[1] : "";
  if (strcmp(chosen, "crash") == 0) crash();
  if (strcmp(chosen, "threads") == 0) {
    team();
    threads();
    return 0;
  }
  tree();
  cycle(2);
  alternate(2);
  overlap();
  reset();
  return 0;
}
