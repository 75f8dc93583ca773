/* Does the steps that its arguments name, in order. Whoever works prints "NAME CPUS": the CPUs that it may run on. */
#define _GNU_SOURCE
#include <omp.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef WITH_MPI
#include <mpi.h>
#endif

/* As at the start of the program, before any library could have narrowed it. */
static cpu_set_t cpusAtStart;
static void noteStart(void) { sched_getaffinity(0, sizeof cpusAtStart, &cpusAtStart); }
__attribute__((section(".preinit_array"), used)) static void (*const atStart)(void) = noteStart;

static void print(const char* name, int number, const cpu_set_t* cpus) {
  char line[4096];
  int length = snprintf(line, sizeof line, "%s%d", name, number);
  for (int cpu = 0, count = 0; cpu < CPU_SETSIZE && length < 4000; ++cpu) {
    if (CPU_ISSET(cpu, cpus)) length += sprintf(line + length, "%c%d", count++ ? ',' : ' ', cpu);
  }
  puts(line);
  fflush(stdout);
}

static void report(const char* name, int number) {
  cpu_set_t cpus;
  sched_getaffinity(0, sizeof cpus, &cpus);
  print(name, number, &cpus);
}

static double cpuSeconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec + (1e-9 * (double)time.tv_nsec);
}

static void work(const char* name, int number) {
  for (const double end = cpuSeconds() + 0.15; cpuSeconds() < end;) {
  }
  report(name, number);
}

static void* sleepForEver(void* unused) {
  pause();
  return unused;
}

static void* workAsThread(void* number) {
  work("thread", (int)(long)number);
  return NULL;
}

static void startSleeper(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, sleepForEver, NULL);
}

static void team(void) {
#pragma omp parallel
  work("omp", omp_get_thread_num());
}

/* The main thread works beside one other. */
static void pair(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, workAsThread, (void*)1);
  work("thread", 0);
  pthread_join(thread, NULL);
}

/* The main thread only waits for two others. */
static void delegate(void) {
  pthread_t threads[2];
  for (long index = 0; index < 2; ++index) pthread_create(&threads[index], NULL, workAsThread, (void*)(index + 1));
  for (int index = 0; index < 2; ++index) pthread_join(threads[index], NULL);
}

static void solo(void) { work("main", 0); }

static void forkWorker(void) {
  const pid_t child = fork();
  work("process", child == 0);
  if (child == 0) _exit(0);
  waitpid(child, NULL, 0);
}

/* With Clang, this starts the runtime's hidden helper threads. */
static void deferredTarget(void) {
#ifdef __clang__
#pragma omp target nowait
  sched_yield();
#pragma omp taskwait
#endif
}

static void hop(void) {
  for (int round = 0; round < 500; ++round) {
    for (int cpu = 0, count = 0; cpu < CPU_SETSIZE && count < 2; ++cpu) {
      if (!CPU_ISSET(cpu, &cpusAtStart)) continue;
      cpu_set_t one;
      CPU_ZERO(&one);
      CPU_SET(cpu, &one);
      sched_setaffinity(0, sizeof one, &one);
      ++count;
    }
  }
  sched_setaffinity(0, sizeof cpusAtStart, &cpusAtStart);
}

/* Emulated, a look at the pages is slow, and so the audit looks seldom. */
static unsigned lingerSeconds;
static void linger(void) { lingerSeconds = 15; }

/* Prints "nodeN PAGES" for the first two nodes, and frees the array before the program ends. */
static void useArray(int inParallel) {
  enum { pageBytes = 4096, pageCount = 16384 };
  static void* pages[pageCount];
  static int nodes[pageCount];
  const size_t bytes = (size_t)pageBytes * pageCount;
  char* array = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  madvise(array, bytes, MADV_NOHUGEPAGE);
#pragma omp parallel for schedule(static) if (inParallel)
  for (size_t page = 0; page < pageCount; ++page) {
    array[page * pageBytes] = 1;
    pages[page] = &array[page * pageBytes];
  }
  team();
  sleep(lingerSeconds);
  syscall(SYS_move_pages, 0, pageCount, pages, NULL, nodes, 0);
  for (int node = 0; node < 2; ++node) {
    int count = 0;
    for (int page = 0; page < pageCount; ++page) count += nodes[page] == node;
    printf("node%d %d\n", node, count);
  }
  munmap(array, bytes);
}

static void serialTouch(void) { useArray(0); }
static void parallelTouch(void) { useArray(1); }
static void start(void) { print("start", 0, &cpusAtStart); }
static void crash(void) { raise(SIGKILL); }

static const struct {
  const char* name;
  void (*run)(void);
} steps[] = {
    {"sleeper", startSleeper},
    {"team", team},
    {"pair", pair},
    {"delegate", delegate},
    {"solo", solo},
    {"fork", forkWorker},
    {"target", deferredTarget},
    {"hop", hop},
    {"serial-touch", serialTouch},
    {"parallel-touch", parallelTouch},
    {"linger", linger},
    {"start", start},
    {"crash", crash},
};

int main(int argc, char** argv) {
#ifdef WITH_MPI
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
#endif
  for (int index = 1; index < argc; ++index) {
    for (size_t step = 0; step < sizeof steps / sizeof *steps; ++step) {
      if (strcmp(argv[index], steps[step].name) == 0) steps[step].run();
    }
  }
#ifdef WITH_MPI
  MPI_Finalize();
#endif
  return 0;
}
