// Conjugate gradients for a Poisson problem on a square grid. It has no markers: Ridgeline finds its hot loops.
// Usage: cg [POINTS_PER_SIDE [ITERATIONS]]
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// A sparse matrix in compressed rows.
typedef struct {
  int rows;
  int* start;
  int* column;
  double* value;
} Matrix;

static void multiply(const Matrix* a, const double* x, double* restrict y) {
  for (int row = 0; row < a->rows; row++) {
    double sum = 0;
    for (int k = a->start[row]; k < a->start[row + 1]; k++) {
      sum += a->value[k] * x[a->column[k]];
    }
    y[row] = sum;
  }
}

// The preconditioner sweeps forwards and backwards along the grid's lines.
static void precondition(const double* r, double* restrict z, int n) {
  const double diagonal = 3.5;
  z[0] = r[0] / diagonal;
  for (int i = 1; i < n; i++) {
    z[i] = (r[i] + z[i - 1]) / diagonal;
  }
  for (int i = n - 2; i >= 0; i--) {
    z[i] += z[i + 1] / diagonal;
  }
}

static void combine(double* y, double a, const double* x, double b, int n) {
  for (int i = 0; i < n; i++) {
    y[i] = a * y[i] + b * x[i];
  }
}

static double dot(const double* x, const double* y, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    sum += x[i] * y[i];
  }
  return sum;
}

static void* allocate(int count, size_t size) {
  void* memory = calloc(count, size);
  if (memory) return memory;
  fprintf(stderr, "cg: no memory for %d elements\n", count);
  exit(1);
}

// The five-point stencil, with a boundary of zeros.
static Matrix laplacian(int side) {
  const int n = side * side;
  Matrix a = {n, allocate(n + 1, sizeof(int)), allocate(5 * n, sizeof(int)), allocate(5 * n, sizeof(double))};
  int used = 0;
  for (int row = 0; row < n; row++) {
    const int x = row % side;
    const int columns[] = {row - side, x > 0 ? row - 1 : -1, row, x < side - 1 ? row + 1 : -1, row + side};
    for (int k = 0; k < 5; k++) {
      if (columns[k] < 0 || columns[k] >= n) continue;
      a.column[used] = columns[k];
      a.value[used++] = columns[k] == row ? 4.0 : -1.0;
    }
    a.start[row + 1] = used;
  }
  return a;
}

int main(int argc, char** argv) {
  const long side = argc > 1 ? strtol(argv[1], NULL, 10) : 2000;
  const long iterations = argc > 2 ? strtol(argv[2], NULL, 10) : 30;
  if (side < 2 || side > 10000 || iterations < 1) {
    fprintf(stderr, "Usage: cg [POINTS_PER_SIDE [ITERATIONS]], with 2 to 10000 points and at least 1 iteration\n");
    return 2;
  }
  const Matrix a = laplacian((int)side);
  const int n = a.rows;
  double* x = allocate(n, sizeof *x);
  double* r = allocate(n, sizeof *r);
  double* p = allocate(n, sizeof *p);
  double* q = allocate(n, sizeof *q);
  for (int i = 0; i < n; i++) r[i] = sin(i);

  const double first = dot(r, r, n);
  double previous = 1;
  for (long iteration = 0; iteration < iterations; iteration++) {
    precondition(r, q, n);
    const double rho = dot(r, q, n);
    if (rho < 1e-30 * first) break;
    combine(p, rho / previous, q, 1, n);
    multiply(&a, p, q);
    const double alpha = rho / dot(p, q, n);
    combine(x, 1, p, alpha, n);
    combine(r, 1, q, -alpha, n);
    previous = rho;
  }
  printf("cg: %d unknowns, x[0] = %.6f, relative residual %.2e\n", n, x[0], sqrt(dot(r, r, n) / first));

  void* all[] = {x, r, p, q, a.start, a.column, a.value};
  for (size_t i = 0; i < sizeof all / sizeof *all; i++) free(all[i]);
  return 0;
}
