// Thirty regions, in caches and in memory, with little arithmetic and with much. Many lie close on a roofline.
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>

static inline __attribute__((always_inline)) void polynomial(double* a, long n, int degree) {
  char name[64];
  snprintf(name, sizeof name, "degree %d, %ld kB", degree, n * 8 / 1000);
  LIKWID_MARKER_START(name);
  for (long done = 0; done < 60000000 / (degree + 1); done += n) {
    for (long i = 0; i < n; i++) {
      double y = 0.5;
#pragma GCC unroll 16
      for (int power = 0; power < degree; power++) y = y * a[i] + 0.125;
      a[i] = y;
    }
    __asm__ volatile("" ::: "memory");
  }
  LIKWID_MARKER_STOP(name);
}

int main(void) {
  const long sizes[] = {1000, 2000, 20000, 40000, 500000, 20000000};
  double* a = malloc(sizes[5] * sizeof *a);
  for (long i = 0; i < sizes[5]; i++) a[i] = 0.25;
  for (int size = 0; size < 6; size++) {
    polynomial(a, sizes[size], 1);
    polynomial(a, sizes[size], 2);
    polynomial(a, sizes[size], 4);
    polynomial(a, sizes[size], 8);
    polynomial(a, sizes[size], 16);
  }
  LIKWID_MARKER_CLOSE;
  free(a);
}
