// Rank 0 comes late to the barrier in the region "wait". Built as a library, it is for a program that loads MPI late.
#include <likwid-marker.h>
#include <mpi.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-casting-through-void): Open MPI's macros do.
int main(void) {
  int rank = 0;
  int other = -1;
  MPI_Init(NULL, NULL);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  // No call has more arguments than this one.
  MPI_Sendrecv(&rank, 1, MPI_INT, 1 - rank, 7, &other, 1, MPI_INT, 1 - rank, 7, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  if (rank == 0) usleep(500000);
  LIKWID_MARKER_START("wait");
  MPI_Barrier(MPI_COMM_WORLD);
  LIKWID_MARKER_STOP("wait");
  // Over TCP, MPICH 4.0 hangs in MPI_Finalize if one rank gets there while another is still in the barrier.
  usleep(100000);
  MPI_Finalize();
  return other != 1 - rank;
}
// NOLINTEND(bugprone-casting-through-void)
