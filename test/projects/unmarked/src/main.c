#include <stdio.h>
#include <stdlib.h>

void brighten(float* image, size_t n);

int main(int argc, char** argv) {
  const size_t n = argc > 1 ? strtoul(argv[1], NULL, 10) : 16;
  float* image = calloc(n * n, sizeof *image);
  for (int pass = 0; pass < 10; pass++) brighten(image, n);
  printf("%g\n", image[n]);
  free(image);
}
