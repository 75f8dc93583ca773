! A five-point Jacobi sweep: 4 FLOPs for each lattice update (LUP).
program jacobi
  use ridgeline
  implicit none
  integer, parameter :: n = 3000, sweeps = 20
  double precision, allocatable :: old(:, :), new(:, :)
  integer :: sweep

  allocate (old(0:n + 1, 0:n + 1), source=0d0)
  old(:, 0) = 1d0
  new = old
  do sweep = 1, sweeps, 2
    call relax(old, new)
    call relax(new, old)
  end do
  print '(a, f8.6)', 'jacobi: beside the warm edge it is ', old(n/2, 1)

contains

  subroutine relax(from, to)
    double precision, intent(in) :: from(0:n + 1, 0:n + 1)
    double precision, intent(inout) :: to(0:n + 1, 0:n + 1)
    integer :: i, j

    call likwid_markerStartRegion("jacobi")
    !$omp parallel do
    do j = 1, n
      do i = 1, n
        to(i, j) = 0.25d0*(from(i - 1, j) + from(i + 1, j) + from(i, j - 1) + from(i, j + 1))
      end do
    end do
    call likwid_markerStopRegion("jacobi")
    call ridgeline_work("jacobi", dble(n)*n, "LUP")
  end subroutine
end program
