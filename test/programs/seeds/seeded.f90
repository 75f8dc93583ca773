! The steps depend on random_number, which gets no seed, and on a read of /dev/urandom. Each is 1000 FLOPs.
program seeded
  use likwid
  implicit none
  real :: fraction
  real, volatile :: total
  integer :: device, word, steps, step, i
  call random_number(fraction)
  open (newunit=device, file='/dev/urandom', access='stream', form='unformatted', action='read', status='old')
  read (device) word
  close (device)
  steps = 100 + int(fraction * 5000) + modulo(word, 4999)
  call likwid_markerStartRegion('work')
  do step = 1, steps
    total = 0
    do i = 1, 1000
      total = total + 1
    end do
  end do
  call likwid_markerStopRegion('work')
  print '(a, i0)', 'steps ', steps
end program
