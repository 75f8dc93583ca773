// Work that the counting pass could miss. The first argument chooses the case; a step is one FLOP.
#include <likwid-marker.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t rang;

static void ring(int number) { rang = number; }

static void work(long steps) {
  volatile double sum = 0.0;
  for (long step = 0; step < steps; step++) sum = sum + 1.0;
}

// Files cannot tell the runs apart, since the second sees them as they were before the first.
static int isFirstRun(void) { return getenv("RIDGELINE_PROFILE_DIRECTORY") == NULL; }

static void workInChild(void) {
  if (fork() == 0) {
    work(1000);
    _exit(0);
  }
  wait(NULL);
}

// No markers: 1000 steps here, and 500 in a child that `number` ends.
static int loseChild(int number) {
  if (fork() == 0) {
    work(500);
    raise(number);
  }
  work(1000);
  return wait(NULL) < 0;
}

// The second run stalls before the last call, which is nearly all of the work.
static int growCalls(void) {
  for (int call = 0; call <= 100; call++) {
    if (call == 100 && !isFirstRun()) pause();
    LIKWID_MARKER_START("work");
    work(call < 100 ? 100 : 100000000);
    LIKWID_MARKER_STOP("work");
  }
  return 0;
}

int main(int argc, char** argv) {
  const char* name = argv[argc > 1];
  if (strcmp(name, "terminate") == 0) return loseChild(SIGTERM);
  if (strcmp(name, "kill") == 0) return loseChild(SIGKILL);
  if (strcmp(name, "grow") == 0) return growCalls();
  // NOLINTBEGIN(cert-env33-c,bugprone-command-processor)
  if (strcmp(name, "system") == 0) return system(argv[2]) != 0;
  if (strcmp(name, "popen") == 0) return pclose(popen(argv[2], "w")) != 0;
  // NOLINTEND(cert-env33-c,bugprone-command-processor)

  const int first = isFirstRun();
  LIKWID_MARKER_START("work");
  if (strcmp(name, "child") == 0 || strcmp(name, "share") == 0) workInChild();
  if (strcmp(name, "share") == 0 || strcmp(name, "sleep") == 0) work(1000);
  if (strcmp(name, "skip") == 0 && first) work(100000000);
  if (strcmp(name, "sleep") == 0 && first) usleep(300000);
  if (strcmp(name, "alarm") == 0) {
    signal(SIGALRM, ring);
    ualarm(100000, 0);
    while (!rang) work(1000);
  }
  LIKWID_MARKER_STOP("work");
  LIKWID_MARKER_CLOSE;
  return 0;
}
