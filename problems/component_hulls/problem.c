#include "component_hulls.h"

#include <ppc/author.h>
#include <stdlib.h>
#include <string.h>

#include "families/binary_image/components.h"
#include "families/grey_image/images.h"

// ---- The oracle wraps each component like a gift.

typedef struct {
  int *sizes;
  int *vertices;
  size_t hull_count;
  size_t coordinate_count;
} hull_list;

// Whether, seen from the pixel `from`, `other` is further round than `best`, or else behind it.
static bool is_better(int width, int from, int best, int other) {
  int best_x = best % width - from % width;
  int best_y = best / width - from / width;
  int other_x = other % width - from % width;
  int other_y = other / width - from / width;
  int turn = best_x * other_y - best_y * other_x;
  return turn != 0 ? turn < 0 : abs(other_x) + abs(other_y) > abs(best_x) + abs(best_y);
}

static void wrap(const ppc_input *in, const int *members, int count, void *context) {
  hull_list *list = context;
  int vertex = members[0];
  do {
    list->vertices[list->coordinate_count++] = vertex % in->width;
    list->vertices[list->coordinate_count++] = vertex / in->width;
    list->sizes[list->hull_count]++;
    int next = vertex;
    for (int i = 0; i < count; i++) {
      if (is_better(in->width, vertex, next, members[i])) next = members[i];
    }
    vertex = next;
  } while (vertex != members[0]);
  list->hull_count++;
}

static int *keep(int *values, size_t count) {
  int *kept = memcpy(ppc_expected_alloc(count, sizeof *kept), values, count * sizeof *kept);
  free(values);
  return kept;
}

static void oracle(const ppc_input *in, ppc_output *out) {
  size_t room = (size_t)in->height * (size_t)in->width + 1;
  hull_list list = {.sizes = calloc(room, sizeof(int)), .vertices = calloc(2 * room, sizeof(int))};
  binary_image_visit(in, wrap, &list);
  out->sizes = keep(list.sizes, list.hull_count);
  out->vertices = keep(list.vertices, list.coordinate_count);
}

// ---- The check finds each given hull among the oracle's, since no two share a vertex.

// What a pixel is to the oracle's hulls. `size` is 0 if it is no vertex.
typedef struct {
  int hull;
  int size;
  int place;
  bool is_given;
} role;

static void assign_roles(const ppc_input *in, const ppc_output *right, role *roles) {
  const int *xy = right->vertices;
  for (int hull = 0; hull < (int)ppc_length(right->sizes); hull++) {
    for (int place = 0; place < right->sizes[hull]; place++, xy += 2) {
      roles[xy[1] * in->width + xy[0]] = (role){hull, right->sizes[hull], place, false};
    }
  }
}

static bool lengths_agree(const ppc_output *right, const ppc_output *given, ppc_objection *why) {
  size_t count = ppc_length(given->sizes);
  if (count != ppc_length(right->sizes)) {
    return ppc_reject(why, "sizes has the length %zu, but the number of components is %zu", count,
                      ppc_length(right->sizes));
  }
  size_t total = 0;
  for (size_t hull = 0; hull < count; hull++) {
    if (given->sizes[hull] < 1) {
      return ppc_reject(why, "sizes[%zu] is %d, but every hull has a vertex", hull,
                        given->sizes[hull]);
    }
    total += (size_t)given->sizes[hull];
  }
  return ppc_length(given->vertices) == 2 * total ||
         ppc_reject(why, "sizes adds up to %zu, so vertices must have %zu elements, but it has %zu",
                    total, 2 * total, ppc_length(given->vertices));
}

// Says what is wrong with a hull's next point, or returns NULL. `*previous` is NULL at its start.
static const char *take_vertex(const ppc_input *in, role *roles, int x, int y,
                               const role **previous) {
  if (x < 0 || x >= in->width || y < 0 || y >= in->height) return "is outside the image";
  if (!in->pixels[y * in->width + x]) return "is background";
  role *vertex = &roles[y * in->width + x];
  if (vertex->size == 0) return "lies inside its component's hull or on an edge, and is no corner";
  if (vertex->is_given) return "has been given before";
  if (*previous) {
    if (vertex->hull != (*previous)->hull) return "is in another component than the vertex before";
    int step = abs(vertex->place - (*previous)->place);
    if (step != 1 && step != vertex->size - 1)
      return "is not next to the vertex before: one is missing, or the order is wrong";
  }
  vertex->is_given = true;
  *previous = vertex;
  return NULL;
}

static bool hulls_agree(const ppc_input *in, const ppc_output *given, role *roles,
                        ppc_objection *why) {
  const int *xy = given->vertices;
  for (size_t hull = 0; hull < ppc_length(given->sizes); hull++) {
    const role *last = NULL;
    for (int place = 0; place < given->sizes[hull]; place++, xy += 2) {
      const char *flaw = take_vertex(in, roles, xy[0], xy[1], &last);
      if (!flaw) continue;
      return ppc_reject(why, "vertex %d of hull %zu, at x = %d and y = %d, %s", place, hull, xy[0],
                        xy[1], flaw);
    }
    if (last && last->size != given->sizes[hull]) {
      return ppc_reject(why,
                        "hull %zu, which ends at x = %d and y = %d, has only %d of its %d vertices",
                        hull, xy[-2], xy[-1], given->sizes[hull], last->size);
    }
  }
  return true;
}

static bool check(const ppc_input *in, const ppc_output *right, const ppc_output *given,
                  ppc_objection *why) {
  if (!lengths_agree(right, given, why)) return false;
  role *roles = calloc((size_t)in->height * (size_t)in->width + 1, sizeof *roles);
  assign_roles(in, right, roles);
  bool holds = hulls_agree(in, given, roles, why);
  free(roles);
  return holds;
}

PPC_PROBLEM(.title = "Convex hulls of components", .oracle = oracle, .check = check,
            .bounds = {{"sizes", IMAGE_LONGEST_SIDE}, {"vertices", IMAGE_LONGEST_SIDE}},
            .review = {"Do the ranks compute hulls, each for its own part of the image or its own "
                       "components?"},
            .timing.target_speedup = 3);
