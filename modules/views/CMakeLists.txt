ppc_library(views views USES ppc_class PkgConfig::CMARK)

foreach(asset style.css table.js)
  ppc_ship(scoreboard/${asset} share/ppc/scoreboard/${asset})
endforeach()
