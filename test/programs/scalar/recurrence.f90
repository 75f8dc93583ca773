! A loop that needs the element before it, in a module.
module smoothing
  implicit none
contains
  subroutine smooth(values)
    real(8), intent(inout) :: values(:)
    integer :: i
    do i = 2, size(values) ! recurrence
      values(i) = 0.25d0 * (values(i - 1) + values(i)) + 1
    end do
  end subroutine
end module

program recurrence
  use smoothing
  implicit none
  real(8), allocatable :: values(:)
  integer :: round
  real :: seconds = 0
  allocate (values(2000 + command_argument_count()), source=1d0)
  do while (seconds < 0.3)
    do round = 1, 500
      call smooth(values)
    end do
    call cpu_time(seconds)
  end do
  print *, values(size(values))
end program
