// Completes the region "before", connects to the Unix socket that its argument names, and completes "after". It appends
// a byte to the file `runs`. Built with -DWITH_MPI, only rank 1 connects, and the others wait for it.
#include <likwid-marker.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#ifdef WITH_MPI
#include <mpi.h>
#endif

static void work(const char* region) {
  LIKWID_MARKER_START(region);
  volatile double sum = 0.0;
  for (int i = 0; i < 100; i++) sum = sum + 1.0;
  LIKWID_MARKER_STOP(region);
}

static int callServer(const char* path) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  strncpy(address.sun_path, path, sizeof address.sun_path - 1);
  const int connection = socket(AF_UNIX, SOCK_STREAM, 0);
  if (connection < 0) return -1;
  const int result = connect(connection, (struct sockaddr*)&address, sizeof address);
  close(connection);
  return result;
}

int main(int argc, char** argv) {
  int rank = 1;
  FILE* runs = fopen("runs", "a");
  if (!runs) return 2;
  fputc('x', runs);
  fclose(runs);
  work("before");
#ifdef WITH_MPI
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Barrier(MPI_COMM_WORLD);
#endif
  if (argc < 2 || (rank == 1 && callServer(argv[1]) != 0)) return 3;
#ifdef WITH_MPI
  MPI_Barrier(MPI_COMM_WORLD);
  MPI_Finalize();
#endif
  work("after");
  LIKWID_MARKER_CLOSE;
}
