ppc_module(scoreboard
  SOURCES class_page.c feedback.c leaderboards.c listing.c markdown.c overview.c pair_page.c
          points_table.c redaction.c scoreboard.c similar_page.c site.c speed_plot.c task_page.c
  USES ppc_similarity PkgConfig::CMARK)

foreach(asset style.css table.js)
  ppc_ship(${asset} share/ppc/scoreboard/${asset})
endforeach()
