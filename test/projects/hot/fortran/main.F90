! A program of several files with an array expression. Its argument is the number of time steps.
#include "markers.fh"
program main
  USE_MARKERS
  use fields
  implicit none
  integer, parameter :: n = 160
  real(8), allocatable :: u(:, :, :), v(:, :, :)
  real(8) :: total
  character(16) :: argument
  integer :: step, steps
  call get_command_argument(1, argument)
  read (argument, *) steps
  allocate (u(n, n, n), v(n, n, n), source=1d0)
  total = 0
  do step = 1, steps
    call sweep(u, v)
    total = total + residual(n**3, u, v)
    START("blend")
    u = 0.2d0 * u + 0.8d0 * v
    STOP("blend")
  end do
  print *, total
end program
