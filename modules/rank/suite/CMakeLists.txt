# Linked with a task's classes and their suites, and so compiled once for all of them.
add_library(ppc_suite STATIC driver.cpp execution.cpp names.cpp outputs.cpp surroundings.cpp)
target_link_libraries(ppc_suite PRIVATE ppc_floor_rank GTest::gtest nlohmann_json::nlohmann_json)
set_target_properties(ppc_suite PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_compile_options(ppc_suite PRIVATE -g0)
ppc_ship_target(ppc_suite lib/ppc)
