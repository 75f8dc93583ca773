// Crashes in the way that its argument names, on the line with that name.
#include <assert.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static int* volatile nowhere;
static volatile int zero;

static void report(int number) {
  signal(number, SIG_DFL);
  raise(number);
}

int main(int count, char** arguments) {
  const char* way = count > 1 ? arguments[1] : "";
  if (!strcmp(way, "store")) *nowhere = 1;                 /* store */
  if (!strcmp(way, "library")) puts((const char*)nowhere); /* library */
  if (!strcmp(way, "assertion")) assert(zero);             /* assertion */
  if (!strcmp(way, "threads")) {
#pragma omp parallel num_threads(4)
    nowhere[1] = 2; /* threads */
  }
  if (!strcmp(way, "handler")) {
    signal(SIGSEGV, report);
    nowhere[2] = 3; /* handler */
  }
  struct sigaction found;
  sigaction(SIGSEGV, NULL, &found);
  printf("%d %d\n", found.sa_handler == SIG_DFL, signal(SIGABRT, SIG_IGN) == SIG_DFL);
  return raise(SIGABRT);
}
