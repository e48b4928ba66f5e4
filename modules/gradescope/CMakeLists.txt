ppc_module(gradescope SOURCES archive.c upload.c USES ppc_course)

foreach(script setup.sh run_autograder)
  ppc_ship(${script} share/ppc/gradescope/${script})
endforeach()
