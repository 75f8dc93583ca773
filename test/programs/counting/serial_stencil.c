// The stencil example's solver on its smallest grid, under a region that serial code opens. It makes three sweeps, of
// which the example's own region has the last two.
#define main exampleMain               // NOLINT(readability-identifier-naming)
#include "../../../examples/himeno.c"  // NOLINT(bugprone-suspicious-include)
#undef main

int main(void) {
  const Size size = sizes[0];
  float* memory = malloc(14 * size.ni * size.nj * size.nk * sizeof *memory);
  const Grid grid = makeGrid(size, memory);
  LIKWID_MARKER_START("outside");
  const float residual = solve(grid, 2);
  LIKWID_MARKER_STOP("outside");
  free(memory);
  return residual < 0;
}
