ppc_module(course SOURCES course.c course_file.c points.c roster.c sheet.c variant.c yaml.c
           USES ppc_submission PkgConfig::YAML ${CSV_LIBRARY})
