// The triad example's kernel, under a region that serial code opens.
//
//   serial_triad ELEMENTS REPEATS
#define main exampleMain              // NOLINT(readability-identifier-naming)
#include "../../../examples/triad.c"  // NOLINT(bugprone-suspicious-include)
#undef main

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const long n = strtol(argv[1], NULL, 10);
  double* arrays = calloc(3 * n, sizeof *arrays);
  for (long repeat = strtol(argv[2], NULL, 10); repeat > 0; repeat--) {
    LIKWID_MARKER_START("outside");
    triad(arrays, arrays + n, arrays + 2 * n, 3.0, n);
    LIKWID_MARKER_STOP("outside");
  }
  free(arrays);
}
