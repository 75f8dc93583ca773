// A program of several files with OpenMP. Its argument is the number of time steps.
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>

#include "solver.h"

int main(int argc, char** argv) {
  const long n = 2000;
  const long steps = argc > 1 ? strtol(argv[1], NULL, 10) : 10;
  double* u = malloc(n * n * sizeof *u);
  double* v = calloc(n * n, sizeof *v);
  for (long i = 0; i < n * n; i++) u[i] = 1 + ((double)(i % 7) / 8);
  const Matrix matrix = makeMatrix(n * n / 4);
  LIKWID_MARKER_INIT;
  for (long step = 0; step < steps; step++) {
    smooth(n, u, v);
    multiply(&matrix, u, v);
    react(n * n / 4, u, v);
    decay(n * n / 2, u, v);
  }
  LIKWID_MARKER_CLOSE;
  printf("%g\n", v[n]);
  free(matrix.starts);
  free(matrix.columns);
  free(matrix.values);
  free(u);
  free(v);
  return 0;
}
