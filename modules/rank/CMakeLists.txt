# A task is loaded beside this code, and sees only what is marked for export.
set(CMAKE_C_VISIBILITY_PRESET hidden)

foreach(module link monitor clock network cluster suite worker offload)
  add_subdirectory(${module})
endforeach()
