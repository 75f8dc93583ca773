program tail_calls
  implicit none
  integer :: round
  do round = 1, 50
    !$omp parallel num_threads(2)
    call likwid_markerStartRegion("first") ! starts first
    !$omp end parallel
    !$omp parallel num_threads(2)
    call likwid_markerStopRegion("first") ! stops first
    !$omp end parallel
  end do
end program
