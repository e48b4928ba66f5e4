- name: uploads one row
  file: acc/sobel.c
  replace: "copyin(pixels [0:height * width])"
  with: "copyin(pixels [0:width])"
  finding: transfer

- name: never downloads the result
  file: acc/sobel.c
  replace: copyout(
  with: create(
  finding: transfer

- name: leaves out the last column
  file: acc/sobel.c
  replace: x < width;
  with: x < width - 1;
  finding: wrong_result

- name: never synchronizes
  file: hmpp/sobel.c
  replace: "#pragma hmpp edges synchronize"
  with: ""
  finding: transfer

- name: says that the image is loaded, and never loads it
  file: hmpp/sobel.c
  replace: callsite, asynchronous
  with: callsite, asynchronous, args[pixels].advancedload = true
  finding: transfer

- name: leaves out the first row
  file: hmpp/sobel.c
  replace: int y = 0;
  with: int y = 1;
  finding: wrong_result

- name: keeps an index in 16 bits
  file: acc/sobel.c
  replace: result[y * width + x]
  with: result[(uint16_t)(y * width + x)]
