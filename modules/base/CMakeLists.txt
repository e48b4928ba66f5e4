configure_file(config.h.in ${CMAKE_BINARY_DIR}/generated/base/config.h)

ppc_module(base SOURCES cache.c conflict.c error.c files.c interrupt.c json.c process.c spelling.c text.c
           USES PkgConfig::GLIB PkgConfig::JANSSON m)
target_include_directories(ppc_base PUBLIC ${CMAKE_BINARY_DIR}/generated)
