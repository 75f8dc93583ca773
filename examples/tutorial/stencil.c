// The program of docs/tutorial.md: a 25-point Laplacian on a 3D grid, as wave propagation codes use it.
// Each point is computed from itself and from its four nearest neighbours in each of the six directions.
#include <stdio.h>
#include <stdlib.h>

enum { nx = 1000, ny = 1000, nz = 28, radius = 4, sweeps = 5 };
typedef double Plane[ny][nx];

static const double weight[radius + 1] = {-205.0 / 24, 8.0 / 5, -1.0 / 5, 8.0 / 315, -1.0 / 560};

static inline void updateRow(Plane* restrict out, Plane* restrict in, int z, int y) {
  for (int x = radius; x < nx - radius; x++) {
    double sum = weight[0] * in[z][y][x];
    for (int r = 1; r <= radius; r++) {
      sum += weight[r] * (in[z][y][x - r] + in[z][y][x + r] + in[z][y - r][x] + in[z][y + r][x] + in[z - r][y][x] +
                          in[z + r][y][x]);
    }
    out[z][y][x] = sum;
  }
}

static void sweep(Plane* out, Plane* in) {
  for (int z = radius; z < nz - radius; z++)
    for (int y = radius; y < ny - radius; y++) updateRow(out, in, z, y);
}

int main(void) {
  Plane* in = malloc(nz * sizeof(Plane));
  Plane* out = malloc(nz * sizeof(Plane));
  if (!in || !out) {
    fputs("There is not enough memory for the two grids.\n", stderr);
    return 1;
  }
  for (int z = 0; z < nz; z++)
    for (int y = 0; y < ny; y++)
      for (int x = 0; x < nx; x++) {
        in[z][y][x] = x * x + y * y + z * z;
        out[z][y][x] = 0;
      }

  for (int i = 0; i < sweeps; i++) sweep(out, in);

  // The Laplacian of x^2 + y^2 + z^2 is 6 everywhere.
  long wrong = 0;
  for (int z = radius; z < nz - radius; z++)
    for (int y = radius; y < ny - radius; y++)
      for (int x = radius; x < nx - radius; x++) wrong += out[z][y][x] < 5.999 || out[z][y][x] > 6.001;
  puts(wrong ? "WRONG result" : "result correct");
  free(in);
  free(out);
  return wrong != 0;
}
