configure_file(config.h.in ${CMAKE_BINARY_DIR}/generated/base/config.h)
target_include_directories(ppc_floor_base INTERFACE ${CMAKE_BINARY_DIR}/generated)

ppc_library(base base USES PkgConfig::GLIB PkgConfig::JANSSON PkgConfig::YAML m)
