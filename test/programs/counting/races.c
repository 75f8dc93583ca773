// Work whose amount may depend on timing or on chance. The first argument chooses the case; a step is one FLOP.
#include <dlfcn.h>
#include <likwid-marker.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#include <x86intrin.h>

static atomic_int* done;

static void work(long steps) {
  volatile double sum = 0.0;
  for (long step = 0; step < steps; step++) sum = sum + 1.0;
}

static void* sleepAndStop(void* unused) {
  usleep(100000);
  *done = 1;
  return unused;
}

static void* workAndStop(void* unused) {
  work(30000000);
  *done = 1;
  return unused;
}

static void workUntilStopped(void* (*stopper)(void*)) {
  pthread_t thread;
  pthread_create(&thread, NULL, stopper, NULL);
  while (!*done) work(1000);
  pthread_join(thread, NULL);
}

static void bySleeper(void) { workUntilStopped(sleepAndStop); }

static void byWorker(void) { workUntilStopped(workAndStop); }

static void startSleepingChild(void) {
  if (fork() == 0) {
    sleepAndStop(NULL);
    _exit(0);
  }
}

static void untilDone(void) {
  while (!*done) work(1000);
}

static volatile long counter;

static void* countRacily(void* unused) {
  for (long i = 0; i < 20000000; i++) counter = counter + 1;
  return unused;
}

static void byRacyCounter(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, countRacily, NULL);
  countRacily(NULL);
  pthread_join(thread, NULL);
  work(counter);
}

static void dynamicSchedule(void) {
#pragma omp parallel for schedule(dynamic) num_threads(3)
  for (int chunk = 0; chunk < 1000; chunk++) work(10L * chunk);
}

__attribute__((target("rdrnd"))) static void byRandomNumber(void) {
  unsigned number = 0;
  _rdrand32_step(&number);
  work(1000 + number % 1000);
}

// As a library, this file has two functions that read the time-stamp counter. Only one lets it decide on its work.
void workForCycles(void) {
  for (const unsigned long long start = __rdtsc(); __rdtsc() - start < 200000000;) work(1000);
}

void workBesideCycles(void) {
  volatile unsigned long long start = __rdtsc();
  (void)start;
  work(1000000);
}

static const struct {
  const char* name;
  void (*run)(void);
} cases[] = {
    {"sleeper", bySleeper},       {"worker", byWorker},       {"child", untilDone},
    {"dynamic", dynamicSchedule}, {"rdrand", byRandomNumber}, {"counter", byRacyCounter},
};

// With two arguments, they are a library and its function.
int main(int argc, char** argv) {
  void (*run)(void) = argc > 2 ? (void (*)(void))dlsym(dlopen(argv[1], RTLD_NOW), argv[2]) : NULL;
  for (size_t i = 0; argc == 2 && i < sizeof cases / sizeof cases[0]; i++) {
    if (strcmp(argv[1], cases[i].name) == 0) run = cases[i].run;
  }
  if (run == NULL) return 2;
  done = mmap(NULL, sizeof *done, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (run == untilDone) startSleepingChild();

  LIKWID_MARKER_START("work");
  run();
  LIKWID_MARKER_STOP("work");
  wait(NULL);
  LIKWID_MARKER_CLOSE;
  return 0;
}
