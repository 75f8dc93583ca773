// Each rank adds up its share, and rank 0 prints the total.
#include <mpi.h>
#include <stdio.h>

// NOLINTBEGIN(bugprone-casting-through-void): Open MPI's macros do.
int main(int argc, char** argv) {
  int rank = 0;
  int size = 0;
  double share = 0;
  double total = 0;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  for (int i = rank; i < 100000; i += size) share += 0.5 * i;
  MPI_Reduce(&share, &total, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  if (rank == 0) printf("%d ranks: %.1f\n", size, total);
  MPI_Finalize();
}
// NOLINTEND(bugprone-casting-through-void)
