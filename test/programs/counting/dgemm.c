// One matrix product by OpenBLAS, in a region that serial code opens.
//
//   dgemm N
#include <cblas.h>
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>

static void multiply(int n, const double* a, const double* b, double* c) {
  cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1.0, a, n, b, n, 0.0, c, n);
}

int main(int argc, char** argv) {
  const int n = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1200;
  const size_t elements = (size_t)n * (size_t)n;
  double* a = calloc(3 * elements, sizeof *a);
  double* b = a + elements;
  double* c = b + elements;
  for (size_t i = 0; i < 2 * elements; i++) a[i] = (double)(i % 7);

  LIKWID_MARKER_INIT;
  // The first call maps the library's buffers.
  multiply(n, a, b, c);
  LIKWID_MARKER_START("dgemm");
  multiply(n, a, b, c);
  LIKWID_MARKER_STOP("dgemm");
  LIKWID_MARKER_CLOSE;
  printf("%.1f\n", c[elements / 2]);
  free(a);
}
