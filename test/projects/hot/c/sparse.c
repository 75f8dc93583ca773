#include <likwid-marker.h>
#include <stdlib.h>

#include "solver.h"

enum { entriesPerRow = 9 };

Matrix makeMatrix(long rows) {
  const Matrix matrix = {rows, malloc((rows + 1) * sizeof(long)), malloc(rows * entriesPerRow * sizeof(int)),
                         malloc(rows * entriesPerRow * sizeof(double))};
  for (long row = 0; row <= rows; row++) matrix.starts[row] = row * entriesPerRow;
  for (long entry = 0; entry < rows * entriesPerRow; entry++) {
    matrix.columns[entry] = (int)((entry / entriesPerRow + (entry % entriesPerRow) * 31) % rows);
    matrix.values[entry] = 1.0 / entriesPerRow;
  }
  return matrix;
}

// The inner loop is in another function, which the compiler may or may not inline.
static double rowTimes(const Matrix* matrix, long row, const double* x) {
  double sum = 0;
  for (long entry = matrix->starts[row]; entry < matrix->starts[row + 1]; entry++) {
    sum += matrix->values[entry] * x[matrix->columns[entry]];
  }
  return sum;
}

void multiply(const Matrix* matrix, const double* x, double* y) {
  LIKWID_MARKER_START("multiply");
#pragma omp parallel for schedule(static)
  for (long row = 0; row < matrix->rows; row++) y[row] = rowTimes(matrix, row, x);
  LIKWID_MARKER_STOP("multiply");
}
