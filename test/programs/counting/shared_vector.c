// Every thread of an OpenMP team reads the same 1 MiB again and again.
#include <likwid-marker.h>
#include <omp.h>
#include <stdio.h>

enum { length = 1 << 17, passes = 8 };
static double vector[length];

static double sum(void) {
  double total = 0;
  for (int i = 0; i < length; i++) total += ((volatile double*)vector)[i];
  return total;
}

int main(void) {
  double total = 0;
  for (int i = 0; i < length; i++) vector[i] = 1;
#pragma omp parallel reduction(+ : total)
  {
    LIKWID_MARKER_START("read");
    for (int pass = 0; pass < passes; pass++) total += sum();
    LIKWID_MARKER_STOP("read");
  }
  printf("%d threads on %d CPUs\n", (int)(total / length / passes), omp_get_num_procs());
}
