// Restarts from the file `checkpoint`, computes in a region that does no I/O, and writes the file again. It prints the
// seconds of the region, and of all. With `rename` it writes under another name first.
#include <fcntl.h>
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static const size_t bytes = (size_t)1 << 30;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + ((double)time.tv_nsec * 1e-9);
}

int main(int argc, char** argv) {
  const int renames = argc > 1 && strcmp(argv[1], "rename") == 0;
  const double start = now();
  double* field = calloc(1, bytes);
  unsigned char seed = 0;
  const int old = open("checkpoint", O_RDONLY);
  if (getrandom(&seed, 1, 0) != 1 || (old >= 0 && (read(old, field, bytes) != (ssize_t)bytes || close(old) != 0)))
    return 1;

  const double before = now();
  LIKWID_MARKER_START("step");
  for (int step = 0; step < 4; step++) {
    for (size_t index = 0; index < bytes / sizeof *field; index++) field[index] = (0.5 * field[index]) + seed;
  }
  LIKWID_MARKER_STOP("step");
  const double region = now() - before;

  const int file = open(renames ? "new" : "checkpoint", O_WRONLY | O_CREAT | O_TRUNC, 0600);
  if (write(file, field, bytes) != (ssize_t)bytes || close(file) != 0 || (renames && rename("new", "checkpoint") != 0))
    return 1;
  printf("%g %g\n", region, now() - start);
  return 0;
}
