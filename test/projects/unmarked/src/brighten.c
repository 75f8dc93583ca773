#include <stddef.h>

void brighten(float* image, size_t n) {
  for (size_t x = 0; x < n; x++)
    for (size_t y = 0; y < n; y++) image[y * n + x] = 1.1F * image[y * n + x] + 0.1F;
}
