#include "components.h"

#include "binary_image.h"

#include <ppc/fields.h>
#include <stdlib.h>

// Breadth first. Returns how many pixels it has put into `members`.
static int flood(const ppc_input *in, int first, bool *seen, int *members) {
  int count = 0;
  members[count++] = first;
  seen[first] = true;
  for (int next = 0; next < count; next++) {
    int row = members[next] / in->width;
    int column = members[next] % in->width;
    for (int y = row - (row > 0); y <= row + 1 && y < in->height; y++) {
      for (int x = column - (column > 0); x <= column + 1 && x < in->width; x++) {
        int at = y * in->width + x;
        if (!in->pixels[at] || seen[at]) continue;
        seen[at] = true;
        members[count++] = at;
      }
    }
  }
  return count;
}

void binary_image_visit(const ppc_input *in, binary_visitor *visit, void *context) {
  int area = in->height * in->width;
  bool *seen = calloc((size_t)area + 1, sizeof *seen);
  int *members = calloc((size_t)area + 1, sizeof *members);
  for (int at = 0; at < area; at++) {
    if (in->pixels[at] && !seen[at]) visit(in, members, flood(in, at, seen, members), context);
  }
  free(seen);
  free(members);
}
