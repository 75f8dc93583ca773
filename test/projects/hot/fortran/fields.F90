#include "markers.fh"
module fields
  USE_MARKERS
  implicit none
contains
  subroutine sweep(u, v)
    real(8), contiguous, intent(in) :: u(:, :, :)
    real(8), contiguous, intent(inout) :: v(:, :, :)
    integer :: i, j, k
    START("sweep")
    !$omp parallel do private(i, j)
    do k = 2, size(u, 3) - 1
      do j = 2, size(u, 2) - 1
        do i = 2, size(u, 1) - 1
          v(i, j, k) = (u(i - 1, j, k) + u(i + 1, j, k) + u(i, j - 1, k) + u(i, j + 1, k) &
                        + u(i, j, k - 1) + u(i, j, k + 1)) / 6
        end do
      end do
    end do
    !$omp end parallel do
    STOP("sweep")
  end subroutine

  real(8) function residual(n, u, v)
    integer, intent(in) :: n
    real(8), intent(in) :: u(n), v(n)
    integer :: i
    residual = 0
    START("residual")
    do i = 1, n
      residual = residual + (u(i) - v(i))**2
    end do
    STOP("residual")
  end function
end module
