ppc_module(gradebook
  SOURCES assembly.c best_attempt.c checkout.c class.c drafts.c exams.c explain.c export.c former.c
          history.c items.c key.c lateness.c marks.c outline.c people.c pseudonym.c push.c report_lateness.c
          report_mark.c report_text.c review.c revision.c semesters.c standing.c store.c technology_marks.c
          recipients.c row_owner.c time_sheet.c times.c times_import.c used_files.c
  USES ppc_course ppc_git ppc_report)
