- name: starts from whatever the device holds
  file: acc/jacobi.c
  replace: |-
    #pragma acc parallel loop
    for (int i = 0; i < n; i++) x[i] = 0;
  with: for (int i = 0; i < n; i++) x[i] = 0;
  finding: transfer

- name: never downloads x
  file: acc/jacobi.c
  replace: copyout(
  with: create(
  finding: transfer

- name: forgets to put b on the device
  file: acc/jacobi.c
  replace: "copyin(a [0:n * n], b [0:n])"
  with: "copyin(a [0:n * n])"
  finding: transfer

- name: forgets to upload b
  file: hmpp/jacobi.c
  replace: advancedload, args[a, b]
  with: advancedload, args[a]
  finding: transfer

- name: never downloads x
  file: hmpp/jacobi.c
  replace: "#pragma hmpp <solver> adopt delegatedstore, args[x]"
  with: ""
  finding: transfer

- name: releases the device before the download
  file: hmpp/jacobi.c
  replace: "#pragma hmpp <solver> adopt delegatedstore"
  with: |-
    #pragma hmpp <solver> release
    #pragma hmpp <solver> adopt delegatedstore
  finding: transfer

- name: gives each codelet its own next
  file: hmpp/jacobi.c
  replace: mapbyname, x, next
  with: mapbyname, x
  finding: transfer

- name: forgets the reduction
  file: hmpp/jacobi.c
  replace: ", reduce(max : largest)"
  with: ""
  finding: race

- name: keeps an index in 16 bits
  file: acc/jacobi.c
  replace: a[i * n + j]
  with: a[(uint16_t)(i * n + j)]
