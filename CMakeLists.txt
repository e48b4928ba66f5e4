cmake_minimum_required(VERSION 3.25)
project(ppc VERSION 0.1.0 LANGUAGES C CXX)

set(PPC_MPI mpich CACHE STRING "The MPI implementation: mpich or openmpi")
option(PPC_WARNINGS_AS_ERRORS "Treat the compiler's warnings on the source as errors" OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The build type" FORCE)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build directory is laid out as an installation, and `ppc` finds its parts relative to itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
set(PPC_LIB_DIR ${CMAKE_BINARY_DIR}/lib/ppc)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

# Checks that ordinary correct code trips are left out: for n = 0 it passes NULL to memcpy, declares
# an empty array, offsets NULL and takes &v[0] of an empty vector; and it shifts into the sign bit.
# A real use of NULL still crashes, and is reported with its line.
set(PPC_SANITIZER_FLAGS -fsanitize=address,undefined
    -fno-sanitize=nonnull-attribute,vla-bound,pointer-overflow,null,shift-base,vptr)
list(JOIN PPC_SANITIZER_FLAGS " " PPC_SANITIZER_FLAGS_TEXT)

add_subdirectory(3rdparty)

add_library(ppc_options INTERFACE)
target_include_directories(ppc_options INTERFACE ${PROJECT_SOURCE_DIR}/modules)
target_compile_definitions(ppc_options INTERFACE _GNU_SOURCE)
target_compile_options(ppc_options INTERFACE
  -Wall -Wextra -Wshadow -Wformat=2 -Wno-format-nonliteral -Wno-unused-parameter
  -Wno-missing-field-initializers $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>
  $<$<BOOL:${PPC_WARNINGS_AS_ERRORS}>:-Werror>)

# All that `ppc` needs at run time beside itself.
add_custom_target(ppc_runtime)

function(ppc_module name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_library(ppc_${name} STATIC ${ARG_SOURCES})
  target_link_libraries(ppc_${name} PRIVATE ppc_options PUBLIC ${ARG_USES})
endfunction()

# Puts a source file at `path` below the prefix.
function(ppc_ship source path)
  configure_file(${source} ${CMAKE_BINARY_DIR}/${path} COPYONLY)
endfunction()

ppc_ship(course/course.yml share/ppc/course.yml)

enable_testing()
# Each module uses only those before it.
foreach(module task base wire monitor worker simulator problem result submission course sandbox
               debuginfo compile coordinator launch judge mpirun report cli runners)
  add_subdirectory(modules/${module})
endforeach()
add_subdirectory(problems)
add_subdirectory(tests)
