! The markers for Fortran. These modules only declare what ridgeline-markers.o defines, so they add nothing to a link.
! Each compiler needs its own module files: `ridgeline flags --fortran` makes them.
module likwid
  implicit none

  interface
    subroutine likwid_markerInit()
    end subroutine
    subroutine likwid_markerThreadInit()
    end subroutine
    subroutine likwid_markerNextGroup()
    end subroutine
    subroutine likwid_markerClose()
    end subroutine
    subroutine likwid_markerRegisterRegion(name)
      character(*), intent(in) :: name
    end subroutine
    subroutine likwid_markerStartRegion(name)
      character(*), intent(in) :: name
    end subroutine
    subroutine likwid_markerStopRegion(name)
      character(*), intent(in) :: name
    end subroutine
    subroutine likwid_markerResetRegion(name)
      character(*), intent(in) :: name
    end subroutine
    subroutine likwid_markerWriteFile(path)
      character(*), intent(in) :: path
    end subroutine
    subroutine likwid_markerGetRegion(name, event_count, events, seconds, calls)
      character(*), intent(in) :: name
      integer, intent(inout) :: event_count
      double precision, intent(out) :: events(*), seconds
      integer, intent(out) :: calls
    end subroutine
  end interface
end module

module ridgeline
  use likwid
  implicit none

  interface
    subroutine ridgeline_work(name, amount, unit)
      character(*), intent(in) :: name, unit
      double precision, intent(in) :: amount
    end subroutine
  end interface
end module
