- name: forgets to upload b
  file: acc/matmul_rows.c
  replace: "copyin(a [0:m * k], b [0:k * n])"
  with: "copyin(a [0:m * k]) create(b [0:k * n])"
  finding: transfer

- name: downloads c as if it were as wide as a
  file: acc/matmul_rows.c
  replace: "copyout(c [0:m * n])"
  with: "copyout(c [0:m * k])"
  finding: transfer

- name: offloads nothing
  file: acc/matmul_rows.c
  replace: "#pragma acc parallel loop collapse(2) copyin(a [0:m * k], b [0:k * n]) copyout(c [0:m * n])"
  with: ""
  finding: not_parallel

- name: never downloads c
  file: hmpp/matmul_rows.c
  replace: args[c].io = out
  with: args[c].io = in
  finding: transfer

- name: returns before the call has delivered
  file: hmpp/matmul_rows.c
  replace: product callsite
  with: product callsite, asynchronous
  finding: transfer

- name: calls the codelet on the host
  file: hmpp/matmul_rows.c
  replace: "#pragma hmpp product callsite"
  with: ""
  finding: not_parallel

- name: keeps a row in 16 bits
  file: acc/matmul_rows.c
  replace: a[i * k + l]
  with: a[(uint16_t)i * k + l]
