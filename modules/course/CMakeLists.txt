ppc_module(course SOURCES course.c points.c yaml.c USES ppc_submission PkgConfig::YAML)
