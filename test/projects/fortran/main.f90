program model
  use timers
  implicit none
  character(len=20) :: padded
  real :: t, x(1000)

  call timer_start(1, t, "Prepare") ! ran
  x = 1
  call timer_stop("Prepare")

  CALL TIMER_START(2, t, & ! ran
                   'Solve')
  call legacy(x)
  call timer_stop('Solve')

  if (x(1) < 0) then
    call timer_start(3, t, "Recover") ! not reached
    x = -x
    call timer_stop("Recover")
  end if

  padded = "Output"
  call timer_start(4, t, padded) ! ran as Output
  print *, "call timer_start(5, t, 'string')", sum(x)
  call timer_stop(padded)
end program
