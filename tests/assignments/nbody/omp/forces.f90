module gravity
  implicit none
contains
  pure function acceleration(bodies, i) result(total)
    double precision, intent(in) :: bodies(:, :)
    integer, intent(in) :: i
    double precision :: total(2), dx, dy, square
    integer :: k
    total = 0
    do k = 1, size(bodies, 2)
      dx = bodies(1, k) - bodies(1, i)
      dy = bodies(2, k) - bodies(2, i)
      square = dx * dx + dy * dy + 0.01d0
      total(1) = total(1) + bodies(3, k) * dx / (square * sqrt(square))
      total(2) = total(2) + bodies(3, k) * dy / (square * sqrt(square))
    end do
  end function
end module
