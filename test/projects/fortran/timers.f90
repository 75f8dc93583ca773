module timers
  use likwid
  implicit none
  integer :: running = 0
contains
  subroutine Timer_Start(id, t, name)
    integer, intent(in) :: id
    real, intent(out) :: t
    character(*), intent(in) :: name
    call cpu_time(t)
    call begin_region(name)
    running = id
  end subroutine

  subroutine begin_region(tag)
    character(*), intent(in) :: tag
    CALL LIKWID_MarkerStartRegion(trim(tag))
  end subroutine begin_region

  subroutine timer_stop(name)
    character(*), intent(in) :: name
    call likwid_markerStopRegion(name)
  end subroutine
end module
