// One region that computes, and one that only stores.
#include <likwid-marker.h>
#include <stdlib.h>

enum { length = 4000000 };

int main(void) {
  double* a = malloc(length * sizeof *a);
  double sum = 0;
  for (int round = 0; round < 10; round++) {
    LIKWID_MARKER_START("fill");
    for (int i = 0; i < length; i++) a[i] = 1.5;
    LIKWID_MARKER_STOP("fill");
    LIKWID_MARKER_START("scale");
    for (int i = 0; i < length; i++) a[i] *= 1.1;
    LIKWID_MARKER_STOP("scale");
    sum += a[round];
  }
  free(a);
  return sum < 0;
}
