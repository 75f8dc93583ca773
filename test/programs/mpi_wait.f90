! Rank 0 comes late to the exchange in the region "wait".
program mpi_wait_for_rank
  use mpi
  implicit none
  integer :: rank, other, error
  call MPI_Init(error)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
  if (rank == 0) call sleep(1)
  call likwid_markerStartRegion("wait")
  error = -1
  call MPI_Sendrecv(rank, 1, MPI_INTEGER, 1 - rank, 7, other, 1, MPI_INTEGER, 1 - rank, 7, MPI_COMM_WORLD, &
                    MPI_STATUS_IGNORE, error)
  call likwid_markerStopRegion("wait")
  if (other /= 1 - rank .or. error /= 0) stop 1
  call MPI_Finalize(error)
end program
