ppc_module(scoreboard
  SOURCES class_page.c leaderboards.c listing.c markdown.c overview.c scoreboard.c site.c
          speed_plot.c task_page.c
  USES ppc_gradebook PkgConfig::CMARK)

foreach(asset style.css table.js)
  ppc_ship(${asset} share/ppc/scoreboard/${asset})
endforeach()
