// Every thread calls each of 1,000 regions. Prints the process's peak memory in bytes.
//
//   many_regions CALLS
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define TEN(each) each each each each each each each each each each

// Each region has code of its own, as in a real program.
#define REGION                                                  \
  snprintf(name, sizeof name, "region %d", region++);           \
  LIKWID_MARKER_START(name);                                    \
  for (int i = 0; i < 64; i++) values[i] = values[i] * 0.5 + 1; \
  LIKWID_MARKER_STOP(name);

int main(int argc, char** argv) {
  const long calls = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
#pragma omp parallel
  {
    volatile double values[64] = {0};
    char name[32];
    for (long call = 0; call < calls; call++) {
      int region = 0;
      TEN(TEN(TEN(REGION)))
    }
  }
  LIKWID_MARKER_CLOSE;
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  printf("%ld\n", usage.ru_maxrss * 1024);
}
