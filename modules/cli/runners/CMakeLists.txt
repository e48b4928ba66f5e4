add_library(ppc_runner STATIC runner.cpp suite.c)
target_link_libraries(ppc_runner PRIVATE ppc_views PUBLIC ppc_floor_cli GTest::gtest)

foreach(kind func perf)
  add_executable(ppc_${kind}_tests ${kind}_tests.cpp)
  target_link_libraries(ppc_${kind}_tests PRIVATE ppc_runner)
  add_dependencies(ppc_${kind}_tests ppc_runtime)
endforeach()

configure_file(discover.cmake.in discover.cmake @ONLY)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/discover.cmake)
