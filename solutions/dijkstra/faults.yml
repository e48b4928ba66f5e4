- name: adds in an int
  file: common/search.h
  replace: int64_t through = nearest.distance + graph->weights[e]
  with: int through = (int)(nearest.distance + graph->weights[e])
  finding: wrong_result

- name: takes a weight of 0 for no edge
  file: common/search.h
  replace: if (through < *known)
  with: if (graph->weights[e] > 0 && through < *known)
  finding: wrong_result

- name: stops when its own block has nothing to settle
  file: mpi/dijkstra.c
  replace: if (nearest.distance == UNREACHED)
  with: if (mine.distance == UNREACHED)

- name: settles its own nearest when that ties with the winner
  file: mpi/dijkstra.c
  replace: settle(&graph, own, nearest);
  with: settle(&graph, own, nearest); if (mine.distance == nearest.distance) own.settled[mine.vertex - own.first] = true;
  finding: wrong_result

- name: compares distances in single precision
  file: common/search.h
  replace: own.distances[i] < nearest.distance
  with: (float)own.distances[i] < (float)nearest.distance
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/dijkstra.c
  replace: malloc(((size_t)count + 1) * sizeof(int))
  with: malloc(100000 * sizeof(int))
