program nbody
  use gravity
  implicit none
  double precision, allocatable :: bodies(:, :), pulls(:, :)
  integer :: n, i
  read (*, *) n
  allocate (bodies(3, n), pulls(2, n))
  read (*, *) bodies
  !$omp parallel do
  do i = 1, n
    pulls(:, i) = acceleration(bodies, i)
  end do
  do i = 1, n
    print '(i0, 2f18.6)', i - 1, pulls(:, i)
  end do
end program
