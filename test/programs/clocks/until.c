// One call whose amount of work depends on the clock that the first argument names. It prints its steps, each of which
// is 1000 FLOPs. A second argument changes how it runs:
//   threads    on two threads
//   fork       in a child too
//   greedy     with more reads of the clock than the log holds
//   altered    with another clock in the counting pass
//   killed     in a child that is then killed
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"  // For ftime.
#include <likwid-marker.h>
#include <omp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/timeb.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <x86intrin.h>
#ifdef WITH_MPI
#include <mpi.h>
#endif

static long milliseconds(void) {
  struct timeb now;
  ftime(&now);
  return now.time * 1000 + now.millitm;
}

static long microseconds(const char* name) {
  struct timespec fine;
  struct timeval coarse;
  if (strcmp(name, "time") == 0) return time(NULL) * 1000000;
  if (strcmp(name, "clock") == 0) return clock();
  if (strcmp(name, "times") == 0) return times(NULL) * 10000;
  if (strcmp(name, "ftime") == 0) return milliseconds() * 1000;
  if (strcmp(name, "omp_get_wtime") == 0) return (long)(omp_get_wtime() * 1e6);
  if (strcmp(name, "rdtsc") == 0) return (long)(__rdtsc() / 2000);
#ifdef WITH_MPI
  if (strcmp(name, "MPI_Wtime") == 0) return (long)(MPI_Wtime() * 1e6);
#endif
  if (strcmp(name, "gettimeofday") == 0) {
    gettimeofday(&coarse, NULL);
    return coarse.tv_sec * 1000000 + coarse.tv_usec;
  }
  if (strcmp(name, "syscall") == 0) {
    syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &fine);
  } else {
    clock_gettime(CLOCK_MONOTONIC, &fine);
  }
  return fine.tv_sec * 1000000 + fine.tv_nsec / 1000;
}

static long work(const char* name, long reads) {
  long steps = 0;
  LIKWID_MARKER_START("work");
  for (long read = 0; read < reads; read++) microseconds(name);
  for (const long end = microseconds(name) + 50000; steps == 0 || microseconds(name) < end; steps++) {
    volatile float sum = 0;
    for (int i = 0; i < 1000; i++) sum = sum + 1;
  }
  LIKWID_MARKER_STOP("work");
  return steps;
}

int main(int argc, char** argv) {
  const char* name = argv[1];
  const char* how = argc > 2 ? argv[2] : "";
#ifdef WITH_MPI
  MPI_Init(&argc, &argv);
#endif
  if (strcmp(how, "altered") == 0 && strstr(getenv("LD_PRELOAD"), "counting") != NULL) name = "gettimeofday";
  if (strcmp(how, "killed") == 0 && fork() > 0) return wait(NULL) < 0;
  const pid_t child = strcmp(how, "fork") == 0 ? fork() : -1;
  if (child > 0) waitpid(child, NULL, 0);
  long steps = 0;
#pragma omp parallel num_threads(strcmp(how, "threads") == 0 ? 2 : 1) reduction(+ : steps)
  steps += work(name, strcmp(how, "greedy") == 0 ? 2500000 : 0);
  printf("steps %ld\n", steps);
  fflush(stdout);
  if (strcmp(how, "killed") == 0) raise(SIGTERM);
  LIKWID_MARKER_CLOSE;
#ifdef WITH_MPI
  MPI_Finalize();
#endif
  return 0;
}
