ppc_module(course
  SOURCES course.c course_file.c dates.c name_columns.c points.c roster.c rubric.c sheet.c task_keys.c
          variant.c yaml.c yaml_edit.c
  USES ppc_submission PkgConfig::YAML ${CSV_LIBRARY})
