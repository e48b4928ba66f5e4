ppc_library(class class EXCEPT "^fingerprint/(lexer|ship_models)"
            USES ppc_judge ${CSV_LIBRARY} ${CMAKE_DL_LIBS})
add_subdirectory(fingerprint)
