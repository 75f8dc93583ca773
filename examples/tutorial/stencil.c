// The program of docs/tutorial.md: a 25-point Laplacian on a 3D grid, as wave propagation codes use it.
// Each point is computed from itself and from its four nearest neighbours in each of the six directions.
#include <stdio.h>
#include <stdlib.h>

enum { NX = 1000, NY = 1000, NZ = 28, RADIUS = 4, SWEEPS = 5 };
typedef double Plane[NY][NX];

static const double weight[RADIUS + 1] = {-205.0 / 24, 8.0 / 5, -1.0 / 5, 8.0 / 315, -1.0 / 560};

static inline void updateRow(Plane* restrict out, Plane* restrict in, int z, int y) {
  for (int x = RADIUS; x < NX - RADIUS; x++) {
    double sum = weight[0] * in[z][y][x];
    for (int r = 1; r <= RADIUS; r++) {
      sum += weight[r] * (in[z][y][x - r] + in[z][y][x + r] + in[z][y - r][x] + in[z][y + r][x] + in[z - r][y][x] +
                          in[z + r][y][x]);
    }
    out[z][y][x] = sum;
  }
}

static void sweep(Plane* out, Plane* in) {
  for (int z = RADIUS; z < NZ - RADIUS; z++)
    for (int y = RADIUS; y < NY - RADIUS; y++) updateRow(out, in, z, y);
}

int main(void) {
  Plane* in = malloc(NZ * sizeof(Plane));
  Plane* out = malloc(NZ * sizeof(Plane));
  if (!in || !out) {
    fputs("There is not enough memory for the two grids.\n", stderr);
    return 1;
  }
  for (int z = 0; z < NZ; z++)
    for (int y = 0; y < NY; y++)
      for (int x = 0; x < NX; x++) {
        in[z][y][x] = x * x + y * y + z * z;
        out[z][y][x] = 0;
      }

  for (int i = 0; i < SWEEPS; i++) sweep(out, in);

  // The Laplacian of x^2 + y^2 + z^2 is 6 everywhere.
  long wrong = 0;
  for (int z = RADIUS; z < NZ - RADIUS; z++)
    for (int y = RADIUS; y < NY - RADIUS; y++)
      for (int x = RADIUS; x < NX - RADIUS; x++) wrong += out[z][y][x] < 5.999 || out[z][y][x] > 6.001;
  puts(wrong ? "WRONG result" : "result correct");
  free(in);
  free(out);
  return wrong != 0;
}
