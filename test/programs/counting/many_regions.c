// Every thread calls each of 1,000 regions. Prints the process's peak memory in bytes.
//
//   many_regions CALLS
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
  // Not getrusage, whose peak takes in that of the process which started this one.
  FILE* status = fopen("/proc/self/status", "r");
  for (char line[256]; fgets(line, sizeof line, status) != NULL;) {
    if (strncmp(line, "VmHWM:", 6) == 0) printf("%ld\n", strtol(line + 6, NULL, 10) * 1024);
  }
}
