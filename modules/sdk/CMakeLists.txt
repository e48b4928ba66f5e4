target_include_directories(ppc_floor_sdk INTERFACE include)

file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} include/ppc/*.h)
foreach(header ${headers})
  ppc_ship(${header} ${header})
endforeach()
