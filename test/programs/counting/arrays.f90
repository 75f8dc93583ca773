! Array expressions, an intrinsic product and formatted output.
program arrays
  implicit none
  integer, parameter :: n = 120
  real(8), allocatable :: a(:, :), b(:, :)
  integer :: i, j

  a = reshape([((sin(real(i * j, 8)), i = 1, n), j = 1, n)], [n, n])
  b = matmul(a, transpose(a))
  where (b < 0) b = -b
  write (*, '(es24.16, 2i5)') sum(b), maxloc(b)
  stop 2
end program arrays
