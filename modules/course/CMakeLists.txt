ppc_module(course
  SOURCES course.c course_file.c csv_rows.c dates.c download.c identity.c name_columns.c points.c
          roster.c rubric.c sheet.c sheet_columns.c task_keys.c variant.c workbook.c yaml.c yaml_edit.c
  USES ppc_submission PkgConfig::YAML ${CSV_LIBRARY})
target_sources(ppc_course PRIVATE exposure.c)
target_link_libraries(ppc_course PUBLIC ppc_git)
