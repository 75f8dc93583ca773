// A matrix product by OpenBLAS. Built with OpenMP, every thread does one inside a region of its own; built without,
// serial code opens the region and the library's threads work under it.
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
  double* factors = malloc(2 * elements * sizeof *factors);
  for (size_t i = 0; i < 2 * elements; i++) factors[i] = (double)(i % 7);

#pragma omp parallel
  {
    double* product = malloc(elements * sizeof *product);
    // The first call maps the library's buffers.
    multiply(n, factors, factors + elements, product);
    LIKWID_MARKER_START("dgemm");
    multiply(n, factors, factors + elements, product);
    LIKWID_MARKER_STOP("dgemm");
#pragma omp master
    printf("%g\n", product[elements / 2]);
    free(product);
  }
  LIKWID_MARKER_CLOSE;
  free(factors);
}
