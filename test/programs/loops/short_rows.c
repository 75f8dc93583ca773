// A nest with rows of 11 elements, which is hot enough to be sampled and runs inside a marker.
#include <likwid-marker.h>
#include <stdio.h>

enum { rowLength = 16, rows = 40000, sweeps = 500 };

static double grid[rows * rowLength];

__attribute__((noinline)) static void sweep(long height, long width) {
  for (long j = 0; j < height; j++) {  // nest
    for (long i = 0; i < width; i++) {
      grid[j * rowLength + i] = 1 / (grid[j * rowLength + i] + 2);  // statement
    }
  }
}

int main(void) {
  volatile long height = rows, width = 11;
  LIKWID_MARKER_INIT;
  for (int step = 0; step < sweeps; step++) {
    LIKWID_MARKER_START("sweep");
    sweep(height, width);
    LIKWID_MARKER_STOP("sweep");
  }
  LIKWID_MARKER_CLOSE;
  printf("%g\n", grid[1]);
}
