ppc_module(gradebook
  SOURCES class.c digest.c exams.c explain.c export.c history.c marks.c people.c pseudonym.c
          report_mark.c review.c semesters.c standing.c store.c times.c times_import.c
  USES ppc_course ppc_git ppc_report)
