ppc_module(similarity
  SOURCES candidates.c describe.c index.c pairing.c passages.c paths.c ranking.c rings.c score.c
          spread.c works.c
  USES ppc_fingerprint ppc_gradebook)
