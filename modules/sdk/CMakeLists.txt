target_include_directories(ppc_floor_sdk INTERFACE include)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} include/ppc/*)
foreach(header ${headers})
  ppc_ship(${header} ${header})
endforeach()
