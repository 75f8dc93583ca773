// Each rank sweeps over arrays of its own 20 times, or for as many seconds as the argument says, and prints how often.
#include <likwid-marker.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { length = 1 << 21 };
double a[length], b[length], c[length];

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  const double seconds = argc > 1 ? strtod(argv[1], NULL) : 0;
  for (int i = 0; i < length; i++) a[i] = b[i] = c[i] = i;
  const double end = MPI_Wtime() + seconds;
  int sweeps = 0;
  do {
    LIKWID_MARKER_START("triad");
    for (int i = 0; i < length; i++) a[i] = b[i] + (0.5 * c[i]);
    LIKWID_MARKER_STOP("triad");
    sweeps++;
  } while (argc > 1 ? MPI_Wtime() < end : sweeps < 20);
  printf("%d sweeps\n", sweeps);
  LIKWID_MARKER_CLOSE;
  MPI_Finalize();
}
