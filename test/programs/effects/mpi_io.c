// Each rank reads its neighbour's number from a shared file, and all then write there. Rank 0 also makes a new file,
// which the other one reads. With an argument, rank 0 asks the launcher for a process that runs it.
#include <mpi.h>
#include <stdio.h>

void work(long flops);

// NOLINTBEGIN(bugprone-casting-through-void): the casts are in Open MPI's macros.
int main(int argc, char** argv) {
  int rank = 0;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm parent;
  MPI_Comm_get_parent(&parent);
  if (parent != MPI_COMM_NULL) {
    FILE* log = fopen("spawned", "a");
    if (log != NULL && fputs("once\n", log) >= 0) fclose(log);
    return MPI_Finalize();
  }

  MPI_File state;
  MPI_File made;
  char count = 0;
  MPI_File_open(MPI_COMM_WORLD, "state", MPI_MODE_RDWR, MPI_INFO_NULL, &state);
  MPI_File_read_at_all(state, 1 - rank, &count, 1, MPI_CHAR, MPI_STATUS_IGNORE);
  MPI_Barrier(MPI_COMM_WORLD);
  count++;
  MPI_File_write_at_all(state, rank, &count, 1, MPI_CHAR, MPI_STATUS_IGNORE);
  MPI_File_close(&state);

  if (MPI_File_open(MPI_COMM_WORLD, "made", MPI_MODE_RDWR | MPI_MODE_CREATE | MPI_MODE_EXCL, MPI_INFO_NULL, &made))
    MPI_Abort(MPI_COMM_WORLD, 9);
  if (rank == 0) MPI_File_write_at(made, 0, &count, 1, MPI_CHAR, MPI_STATUS_IGNORE);
  MPI_File_sync(made);
  MPI_Barrier(MPI_COMM_WORLD);
  char other = 0;
  MPI_File_read_at(made, 0, &other, 1, MPI_CHAR, MPI_STATUS_IGNORE);
  MPI_File_close(&made);
  work((100L * count) + other);

  MPI_Comm child;
  if (argc > 1)
    MPI_Comm_spawn(argv[0], MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, MPI_COMM_WORLD, &child, MPI_ERRCODES_IGNORE);
  return MPI_Finalize();
}
// NOLINTEND(bugprone-casting-through-void)
