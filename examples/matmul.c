// A naive and a cache-blocked matrix product. Both do 2 N^3 FLOPs; compare their rates and how much is vectorised.
// Usage: matmul [N [BLOCK]]
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>

// The inner loop walks down a column of b, and uses one element of each cache line that it loads.
static void naive(double* restrict c, const double* restrict a, const double* restrict b, long n) {
#pragma omp parallel
  {
    LIKWID_MARKER_START("naive");
#pragma omp for schedule(static) nowait
    for (long i = 0; i < n; i++) {
      for (long j = 0; j < n; j++) {
        double sum = 0.0;
        for (long k = 0; k < n; k++) sum += a[i * n + k] * b[k * n + j];
        c[i * n + j] = sum;
      }
    }
    LIKWID_MARKER_STOP("naive");
  }
}

static long smaller(long a, long b) { return a < b ? a : b; }

// The inner loop walks along rows, and a block of b stays in the cache while a block of rows of a passes it.
static void blocked(double* restrict c, const double* restrict a, const double* restrict b, long n, long block) {
#pragma omp parallel
  {
    LIKWID_MARKER_START("blocked");
#pragma omp for schedule(static) nowait
    for (long i0 = 0; i0 < n; i0 += block) {
      for (long k0 = 0; k0 < n; k0 += block) {
        for (long j0 = 0; j0 < n; j0 += block) {
          const long iEnd = smaller(i0 + block, n), kEnd = smaller(k0 + block, n), jEnd = smaller(j0 + block, n);
          for (long i = i0; i < iEnd; i++) {
            for (long k = k0; k < kEnd; k++) {
              const double factor = a[i * n + k];
#pragma omp simd
              for (long j = j0; j < jEnd; j++) c[i * n + j] += factor * b[k * n + j];
            }
          }
        }
      }
    }
    LIKWID_MARKER_STOP("blocked");
  }
}

int main(int argc, char** argv) {
  const long n = argc > 1 ? strtol(argv[1], NULL, 10) : 800;
  const long block = argc > 2 ? strtol(argv[2], NULL, 10) : 80;
  if (n < 1 || n > 1000000 || block < 1) {
    fprintf(stderr, "Usage: matmul [N [BLOCK]], N from 1 to 1000000 and BLOCK at least 1\n");
    return 2;
  }
  double* a = malloc(4 * n * n * sizeof *a);
  if (!a) {
    fprintf(stderr, "matmul: no memory for four matrices of %ldx%ld\n", n, n);
    return 1;
  }
  double *b = a + n * n, *first = b + n * n, *second = first + n * n;

  // Small whole numbers make every sum exact, in whatever order it is taken.
#pragma omp parallel for schedule(static)
  for (long x = 0; x < n * n; x++) {
    a[x] = (double)(x % 7);
    b[x] = (double)(x % 11);
    first[x] = second[x] = 0.0;
  }

  LIKWID_MARKER_INIT;
  naive(first, a, b, n);
  blocked(second, a, b, n, smaller(block, n));
  LIKWID_MARKER_CLOSE;

  long wrong = 0;
  for (long x = 0; x < n * n; x++) wrong += first[x] != second[x];
  printf("matmul: %ldx%ld, blocks of %ld, %s\n", n, n, block, wrong ? "WRONG result" : "result correct");
  free(a);
  return wrong != 0;
}
