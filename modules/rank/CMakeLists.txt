foreach(module link monitor worker offload simulator)
  add_subdirectory(${module})
endforeach()
