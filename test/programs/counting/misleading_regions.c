// Regions whose counts are easily misread. The argument chooses them.
// Usage: misleading_regions removed | window ELEMENTS
#include <likwid-marker.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static volatile double sink;

static void removed(int count) {
  double unused = 0;
  double used = 0;
  LIKWID_MARKER_START("removed");
  for (int i = 0; i < count; i++) unused += i * 0.5;
  LIKWID_MARKER_STOP("removed");
  (void)unused;
  LIKWID_MARKER_START("kept");
  for (int i = 0; i < count; i++) used += i * 0.5;
  sink = used;
  LIKWID_MARKER_STOP("kept");
  LIKWID_MARKER_START("asleep");
  usleep(100);
  LIKWID_MARKER_STOP("asleep");
}

static void window(long width) {
  enum { rows = 1000000, perRow = 4 };
  double* values = calloc((size_t)(rows + width), sizeof *values);
  for (long i = 0; i < rows + width; i++) values[i] = (double)i;
  unsigned long random = 1;
  double sum = 0;
  LIKWID_MARKER_START("lookup");
  for (long i = 0; i < (long)rows * perRow; i++) {
    random = (random * 6364136223846793005UL) + 1442695040888963407UL;
    sum += values[(i / perRow) + ((long)(random >> 33) % width)];
  }
  sink = sum;
  LIKWID_MARKER_STOP("lookup");
  free(values);
}

int main(int argc, char** argv) {
  if (argc > 2 && strcmp(argv[1], "window") == 0) window(strtol(argv[2], NULL, 10));
  if (argc > 1 && strcmp(argv[1], "removed") == 0) removed(argc * 1000);
  return 0;
}
