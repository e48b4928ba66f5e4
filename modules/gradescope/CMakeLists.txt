ppc_module(gradescope SOURCES archive.c autograder.c old_calls.c upload.c
           USES ppc_judge ppc_report)

foreach(script setup.sh run_autograder relocate.c)
  ppc_ship(${script} share/ppc/gradescope/${script})
endforeach()
