! Loops until system_clock, and then until cpu_time, has advanced by 50 ms.
program until
  implicit none
  integer(8) :: start, now, rate, steps
  real(8) :: cpu_start, cpu_now
  steps = 0
  call system_clock(start, rate)
  do
    steps = steps + 1
    call system_clock(now)
    if (now - start > rate / 20) exit
  end do
  call cpu_time(cpu_start)
  do
    steps = steps + 1
    call cpu_time(cpu_now)
    if (cpu_now - cpu_start > 0.05d0) exit
  end do
  print '(a, i0)', 'steps ', steps
end program
