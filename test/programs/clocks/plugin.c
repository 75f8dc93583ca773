// A library for dlopen. `work` loops for 50 ms and prints its steps, each of which is 1000 FLOPs.
#include <likwid-marker.h>
#include <stdio.h>
#include <time.h>

long nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000 + now.tv_nsec;
}

void work(void) {
  long steps = 0;
  LIKWID_MARKER_START("work");
  for (const long end = nanoseconds() + 50000000; steps == 0 || nanoseconds() < end; steps++) {
    volatile float sum = 0;
    for (int i = 0; i < 1000; i++) sum = sum + 1;
  }
  LIKWID_MARKER_STOP("work");
  printf("steps %ld\n", steps);
}
