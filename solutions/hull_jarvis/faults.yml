- name: multiplies in 32 bits
  file: common/kernels/points.h
  replace: (int64_t)u.x * v.y - (int64_t)u.y * v.x
  with: u.x * v.y - u.y * v.x

- name: marches clockwise
  file: common/jarvis_march.h
  replace: turn < 0 ||
  with: turn > 0 ||
  finding: wrong_result

- name: starts at any leftmost point, and may never come back to it
  file: common/jarvis_march.h
  replace: p.x < start.x || (p.x == start.x && p.y < start.y)
  with: p.x < start.x

- name: sends nothing from a block that has no polygon
  file: common/kernels/block_hulls.h
  replace: int found = find_hull(block, count, corners);
  with: "int found = rank_count() > 1 && count < 3 ? 0 : find_hull(block, count, corners);"
  finding: wrong_result

- name: divides the coordinates, and so cuts a point in two
  file: common/kernels/parts.h
  replace: part_size(n, rank, ranks) * width
  with: part_size(n * width, rank, ranks)

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
