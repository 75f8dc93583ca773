program forms
  implicit none
  character(len=20) :: name = "Padded name"
  integer :: events = 0, calls, i
  double precision :: values(1), seconds
  call likwid_markerInit()
  call likwid_markerThreadInit()
  call likwid_markerRegisterRegion(name)
  do i = 1, 3
    call likwid_markerStartRegion(name) ! start
    call likwid_markerStopRegion("Padded name")
    if (i == 1) call likwid_markerResetRegion(name)
  end do
  call likwid_markerGetRegion(name, events, values, seconds, calls)
  print '(i0)', calls
  call likwid_markerClose()
end program
