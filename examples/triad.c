// The STREAM triad: 2 FLOPs, 16 bytes loaded and 8 bytes stored per iteration.
// Usage: triad [ELEMENTS [REPEATS]]
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>

static void triad(double* restrict a, const double* restrict b, const double* restrict c, double s, long n) {
#pragma omp parallel
  {
    LIKWID_MARKER_START("triad");
#pragma omp for schedule(static) nowait
    for (long i = 0; i < n; i++) {
      a[i] = b[i] + s * c[i];
    }
    LIKWID_MARKER_STOP("triad");
  }
}

int main(int argc, char** argv) {
  const long n = argc > 1 ? strtol(argv[1], NULL, 10) : 10000000;
  const long repeats = argc > 2 ? strtol(argv[2], NULL, 10) : 40;
  if (n < 1 || repeats < 1) {
    fprintf(stderr, "Usage: triad [ELEMENTS [REPEATS]], both at least 1\n");
    return 2;
  }
  double* a = calloc(n, sizeof *a);
  double* b = calloc(n, sizeof *b);
  double* c = calloc(n, sizeof *c);
  if (!a || !b || !c) {
    fprintf(stderr, "triad: no memory for three arrays of %ld elements\n", n);
    return 1;
  }

  // A page lands in the memory nearest to the thread that first writes it, so fill the arrays as they are used.
#pragma omp parallel for schedule(static)
  for (long i = 0; i < n; i++) {
    a[i] = -1.0;
    b[i] = (double)(i % 1000);
    c[i] = 2.0;
  }

  LIKWID_MARKER_INIT;
  for (long repeat = 1; repeat <= repeats; repeat++) {
    triad(a, b, c, (double)repeat, n);
  }
  LIKWID_MARKER_CLOSE;

  long wrong = 0;
  for (long i = 0; i < n; i++) {
    wrong += a[i] != (double)(i % 1000 + 2 * repeats);
  }
  printf("triad: %ld elements, %ld repeats, %s\n", n, repeats, wrong ? "WRONG result" : "result correct");
  free(a);
  free(b);
  free(c);
  return wrong != 0;
}
