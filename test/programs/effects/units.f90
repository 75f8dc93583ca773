! Reads a restart file and a deck through Fortran's units, which open them for writing too, and changes four files.
program units
  use iso_c_binding, only: c_long
  implicit none
  interface
    subroutine work(flops) bind(c)
      import :: c_long
      integer(c_long), value :: flops
    end subroutine
  end interface
  integer(c_long) :: step, steps

  open (10, file='deck')
  read (10, *) steps
  close (10, status='delete')
  open (11, file='restart', status='old')
  read (11, *) step
  call work(100*(step + steps))
  rewind (11)
  write (11, *) step + steps
  open (12, file='log', position='append')
  write (12, *) 'reached', step + steps
  open (13, file='field', status='new', form='unformatted', access='direct', recl=8)
  write (13, rec=3) step
  open (14, status='scratch')
  write (14, *) step
  write (15, *) 'an unnamed unit'
end program
