/* One use of markers for each name on the command line. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <likwid.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Causes exactly this many page faults, which tell whose work went where. */
static void touch(size_t pages) {
  const size_t page = (size_t)getpagesize();
  volatile char* memory = mmap(NULL, pages * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  madvise((void*)memory, pages * page, MADV_NOHUGEPAGE);
  for (size_t index = 0; index < pages; index++) memory[index * page] = 1;
  munmap((void*)memory, pages * page);
}

static void work(const char* name, size_t pages) {
  LIKWID_MARKER_START(name);
  touch(pages);
  LIKWID_MARKER_STOP(name);
}

static pthread_t spawn(void* (*routine)(void*)) {
  pthread_t thread;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 256UL * 1024);
  if (pthread_create(&thread, &attributes, routine, NULL) != 0) abort();
  return thread;
}

static void* unmarked(void* none) { return touch(2000), none; }
static void* marked(void* none) { return touch(500), work("outer", 3000), none; }
static void* idle(void* none) { return pause(), none; }

static void* team(void* none) {
  LIKWID_MARKER_START("outer");
  pthread_join(spawn(unmarked), NULL);
  LIKWID_MARKER_STOP("outer");
  return none;
}

static void bornInside(void) {
  spawn(idle);
  usleep(100000);
  LIKWID_MARKER_START("outer");
  pthread_join(spawn(unmarked), NULL);
  pthread_join(spawn(marked), NULL);
  pthread_join(spawn(team), NULL);
  LIKWID_MARKER_STOP("outer");
}

static void pool(void) {
#pragma omp parallel num_threads(2)
  touch(700);
  LIKWID_MARKER_START("serial");
#pragma omp parallel num_threads(2)
  touch(1000);
  LIKWID_MARKER_STOP("serial");
#pragma omp parallel num_threads(2)
  {
#pragma omp master
    LIKWID_MARKER_START("master");
#pragma omp barrier
    touch(1000);
#pragma omp barrier
#pragma omp master
    LIKWID_MARKER_STOP("master");
  }
}

static void recurse(int depth) {
  LIKWID_MARKER_START("recursive");
  touch(1000);
  if (depth > 1) recurse(depth - 1);
  LIKWID_MARKER_STOP("recursive");
}

static void readout(void) {
  double events[4];
  double seconds = -1;
  int count = 4;
  int calls = -1;
  LIKWID_MARKER_REGISTER("never");
  work("reset", 3000);
  LIKWID_MARKER_RESET("reset");
  LIKWID_MARKER_SWITCH;
  errno = EDOM;
  work("reset", 1000);
  work("reset", 1000);
  LIKWID_MARKER_GET("reset", &count, events, &seconds, &calls);
  printf("%d %d %d %d %d\n", count, count > 1 ? (int)events[1] / 1000 : 0, seconds > 0, calls, errno == EDOM);
  LIKWID_MARKER_WRITE_FILE("totals.txt");
}

static void forks(void) {
  LIKWID_MARKER_START("parent");
  if (fork() == 0) {
    LIKWID_MARKER_STOP("parent");
    work("child", 2000);
    _exit(0);
  }
  wait(NULL);
  touch(1000);
  LIKWID_MARKER_STOP("parent");
}

/* Puts a pipe on every descriptor that the probe had, and reports whether its byte is still there. */
static void reusesDescriptors(void) {
  int ends[2];
  char byte = 0;
  LIKWID_MARKER_START("across");
  if (pipe2(ends, O_NONBLOCK) != 0 || write(ends[1], "x", 1) != 1) abort();
  for (int number = ends[1] + 1; number < 2048; number++) {
    if (fcntl(number, F_GETFD) >= 0) dup2(ends[0], number);
  }
  LIKWID_MARKER_STOP("across");
  work("after", 1000);
  printf("%zd\n", read(ends[0], &byte, 1));
}

static void manyRegions(void) {
  char name[32];
  for (int index = 0; index < 20000; index++) {
    snprintf(name, sizeof name, "region %d", index % 10000);
    LIKWID_MARKER_START(name);
    LIKWID_MARKER_STOP(name);
  }
}

static pthread_barrier_t everyone;
static void* meets(void* none) { return work("shared", 1), pthread_barrier_wait(&everyone), none; }

static void manyThreads(void) {
  static pthread_t threads[1024];
  pthread_barrier_init(&everyone, NULL, 1024);
  for (int index = 0; index < 1024; index++) threads[index] = spawn(meets);
  for (int index = 0; index < 1024; index++) pthread_join(threads[index], NULL);
}

static void* printsCpus(void* none) {
  cpu_set_t set;
  sched_getaffinity(0, sizeof set, &set);
  printf("%d of %d\n", likwid_getProcessorId(), CPU_COUNT(&set));
  return none;
}

static void pins(void) {
  printf("%s\n", getenv("OMP_NUM_THREADS"));
  printsCpus(NULL);
  for (int index = 0; index < 2; index++) pthread_join(spawn(printsCpus), NULL);
}

static void sleeps(void) {
  LIKWID_MARKER_START("sleeps");
  for (int index = 0; index < 20; index++) usleep(1000);
  LIKWID_MARKER_STOP("sleeps");
}

static void brief(void) {
  for (int index = 0; index < 2000; index++) {
    work("one fault", 1);
    LIKWID_MARKER_START("no fault");
    for (volatile int spin = 0; spin < 2000; spin++) continue;
    LIKWID_MARKER_STOP("no fault");
  }
}

static void flops(void) {
  LIKWID_MARKER_START("flops");
#pragma omp parallel num_threads(2)
  for (volatile double sum = 0; sum < 1000;) sum = sum + 1;
  LIKWID_MARKER_STOP("flops");
}

static void dies(int signal) {
  work("done", 1000);
  LIKWID_MARKER_START("open");
  raise(signal);
}

static void act(const char* name, const char* program) {
  if (!strcmp(name, "work")) work("work", 1000);
  if (!strcmp(name, "born-inside")) bornInside();
  if (!strcmp(name, "pool")) pool();
  if (!strcmp(name, "recursion")) recurse(3);
  if (!strcmp(name, "readout")) readout();
  if (!strcmp(name, "fork")) forks();
  if (!strcmp(name, "reuse")) reusesDescriptors();
  if (!strcmp(name, "regions")) manyRegions();
  if (!strcmp(name, "threads")) manyThreads();
  if (!strcmp(name, "pins")) pins();
  if (!strcmp(name, "brief")) brief();
  if (!strcmp(name, "flops")) flops();
  if (!strcmp(name, "sleeps")) sleeps();
  if (!strcmp(name, "no-core")) setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  if (!strcmp(name, "small-files")) setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, 100000});
  if (!strcmp(name, "crash")) dies(SIGSEGV);
  if (!strcmp(name, "kill")) dies(SIGKILL);
  if (!strcmp(name, "exec")) execl(program, program, "work", (char*)NULL);
  if (!strcmp(name, "exec-nproc")) execlp("env", "env", "-i", "nproc", (char*)NULL);
  if (!strcmp(name, "wait")) puts("waiting"), fflush(stdout), pause();
}

int main(int argc, char** argv) {
  for (int index = 1; index < argc; index++) act(argv[index], argv[0]);
  LIKWID_MARKER_CLOSE;
  return 0;
}
