// A 19-point Jacobi stencil in the style of the Himeno benchmark: single precision, 14 arrays, 34 FLOPs per update.
// Usage: himeno [xs|s|m|l [SWEEPS]]
#include <likwid-marker.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  const char* name;
  long ni, nj, nk;  // k, the last index, is contiguous in memory
} Size;

typedef struct {
  Size size;
  float *a[4], *b[3], *c[3], *source, *mask;  // never change
  float *p, *next;
} Grid;

static const Size sizes[] = {{"xs", 65, 33, 33}, {"s", 129, 65, 65}, {"m", 257, 129, 129}, {"l", 513, 257, 257}};
static const float omega = 0.8f, diagonal = 8.0f, cross = 0.03125f;

// This thread's share of one sweep. Returns its share of the squared residual.
static float relax(const Grid g, float* restrict next) {
  const long sj = g.size.nk, si = g.size.nj * sj;
  const float* p = g.p;
  float residual = 0.0f;
#pragma omp for schedule(static) nowait
  for (long i = 1; i < g.size.ni - 1; i++) {
    for (long j = 1; j < g.size.nj - 1; j++) {
      for (long k = 1; k < g.size.nk - 1; k++) {
        const long x = i * si + j * sj + k;
        const float sum = g.a[0][x] * p[x + si] + g.a[1][x] * p[x + sj] + g.a[2][x] * p[x + 1] +
                          g.b[0][x] * (p[x + si + sj] - p[x + si - sj] - p[x - si + sj] + p[x - si - sj]) +
                          g.b[1][x] * (p[x + sj + 1] - p[x - sj + 1] - p[x + sj - 1] + p[x - sj - 1]) +
                          g.b[2][x] * (p[x + si + 1] - p[x - si + 1] - p[x + si - 1] + p[x - si - 1]) +
                          g.c[0][x] * p[x - si] + g.c[1][x] * p[x - sj] + g.c[2][x] * p[x - 1] + g.source[x];
        const float change = (sum * g.a[3][x] - p[x]) * g.mask[x];
        residual += change * change;
        next[x] = p[x] + omega * change;
      }
    }
  }
  return residual;
}

static void copyBack(const Grid g) {
#pragma omp for schedule(static) nowait
  for (long i = 1; i < g.size.ni - 1; i++) {
    for (long j = 1; j < g.size.nj - 1; j++) {
      const long x = (i * g.size.nj + j) * g.size.nk + 1;
      memcpy(g.p + x, g.next + x, (g.size.nk - 2) * sizeof(float));
    }
  }
}

static float solve(const Grid g, long sweeps) {
  float residual = 0.0f;
#pragma omp parallel reduction(+ : residual)
  {
    // One sweep outside the regions brings the caches into their steady state.
    relax(g, g.next);
#pragma omp barrier
    copyBack(g);
    for (long sweep = 0; sweep < sweeps; sweep++) {
#pragma omp barrier
      LIKWID_MARKER_START("stencil");
      residual = relax(g, g.next);
      LIKWID_MARKER_STOP("stencil");
#pragma omp barrier
      LIKWID_MARKER_START("copy");
      copyBack(g);
      LIKWID_MARKER_STOP("copy");
    }
  }
  return residual;
}

// The solution that the source term is made for. It is linear, so six neighbours sum to 6 times the centre and the
// cross terms vanish. It lies between 1 and 4.
static float exact(Size s, long i, long j, long k) {
  return 1.0f + (float)i / (float)s.ni + (float)j / (float)s.nj + (float)k / (float)s.nk;
}

static Grid makeGrid(Size s, float* memory) {
  Grid g = {.size = s};
  float** arrays[] = {g.a, g.a + 1, g.a + 2, g.a + 3, g.b,       g.b + 1, g.b + 2,
                      g.c, g.c + 1, g.c + 2, &g.mask, &g.source, &g.p,    &g.next};
  for (int array = 0; array < 14; array++) *arrays[array] = memory + array * s.ni * s.nj * s.nk;
#pragma omp parallel for schedule(static)
  for (long i = 0; i < s.ni; i++) {
    for (long j = 0; j < s.nj; j++) {
      for (long k = 0; k < s.nk; k++) {
        const long x = (i * s.nj + j) * s.nk + k;
        const int onBoundary = i == 0 || j == 0 || k == 0 || i == s.ni - 1 || j == s.nj - 1 || k == s.nk - 1;
        for (int axis = 0; axis < 3; axis++) {
          g.a[axis][x] = g.c[axis][x] = 1.0f;
          g.b[axis][x] = cross;
        }
        g.a[3][x] = 1.0f / diagonal;
        g.mask[x] = 1.0f;
        g.source[x] = (diagonal - 6.0f) * exact(s, i, j, k);
        g.p[x] = g.next[x] = onBoundary ? exact(s, i, j, k) : 0.0f;
      }
    }
  }
  return g;
}

// Every sweep shrinks the largest error by a known factor at least.
static int hasConverged(const Grid g, long sweeps) {
  const Size s = g.size;
  const float shrink = 1.0f - omega + omega * (6.0f + 12.0f * cross) / diagonal;
  const float bound = 4.0f * powf(shrink, (float)sweeps) + 1e-4f;
  for (long i = 0; i < s.ni; i++) {
    for (long j = 0; j < s.nj; j++) {
      for (long k = 0; k < s.nk; k++) {
        if (!(fabsf(g.p[(i * s.nj + j) * s.nk + k] - exact(s, i, j, k)) <= bound)) return 0;
      }
    }
  }
  return 1;
}

int main(int argc, char** argv) {
  const Size* size = NULL;
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
    if (strcmp(argc > 1 ? argv[1] : "m", sizes[i].name) == 0) size = &sizes[i];
  }
  const long sweeps = argc > 2 ? strtol(argv[2], NULL, 10) : 30;
  if (!size || sweeps < 1) {
    fprintf(stderr, "Usage: himeno [xs|s|m|l [SWEEPS]]\n");
    return 2;
  }
  float* memory = malloc(14 * size->ni * size->nj * size->nk * sizeof *memory);
  if (!memory) {
    fprintf(stderr, "himeno: no memory for size %s\n", size->name);
    return 1;
  }
  const Grid grid = makeGrid(*size, memory);

  LIKWID_MARKER_INIT;
  const float residual = solve(grid, sweeps);
  LIKWID_MARKER_CLOSE;

  const int correct = hasConverged(grid, sweeps + 1);
  printf("himeno: %ldx%ldx%ld, %ld sweeps, residual %.3e, %s\n", size->ni, size->nj, size->nk, sweeps, residual,
         correct ? "result correct" : "WRONG result");
  free(memory);
  return !correct;
}
