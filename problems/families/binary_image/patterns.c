#include "patterns.h"

#include <stdlib.h>

static int smaller(int a, int b) { return a < b ? a : b; }

// How far the nearest border is.
static int depth(image_size size, int y, int x) {
  return smaller(smaller(y, size.height - 1 - y), smaller(x, size.width - 1 - x));
}

static bool blank(image_size size, int y, int x) { return false; }

bool binary_solid(image_size size, int y, int x) { return true; }

// As many components as there can be.
bool binary_dots(image_size size, int y, int x) { return y % 2 == 0 && x % 2 == 0; }

bool binary_squares(image_size size, int y, int x) { return y % 7 < 5 && x % 7 < 5; }

// These three hang together by corners alone, wherever the image is cut.
static bool chessboard(image_size size, int y, int x) { return (y + x) % 2 == 0; }
static bool falling(image_size size, int y, int x) { return (y - x) % 3 == 0; }
static bool rising(image_size size, int y, int x) { return (y + x) % 3 == 0; }

// Lines with a gap of one pixel, which must not be bridged.
static bool stripes(image_size size, int y, int x) { return y % 2 == 0; }

// The end of a row lies next to the start of the next one in memory only.
static bool sides(image_size size, int y, int x) { return x == 0 || x == size.width - 1; }

// Arms that are separate until the last row, or from the first row on.
static bool cup(image_size size, int y, int x) { return sides(size, y, x) || y == size.height - 1; }
bool binary_comb(image_size size, int y, int x) { return x % 2 == 0 || y == size.height - 1; }
static bool rake(image_size size, int y, int x) { return x % 2 == 0 || y == 0; }

// Down and up through every band, so a label needs many rounds to reach the end.
bool binary_snake(image_size size, int y, int x) {
  return x % 2 == 0 || y == (x % 4 == 1 ? size.height - 1 : 0);
}

// A snake whose arms start lower and lower to the left, so labels merge in long chains.
static bool stairs(image_size size, int y, int x) {
  int top = smaller((size.width - 1 - x) / 2, size.height - 1);
  return x % 2 == 0 ? y >= top : y == (x % 4 == 1 ? size.height - 1 : top);
}

// Components inside each other's hulls.
static bool rings(image_size size, int y, int x) { return depth(size, y, x) % 2 == 0; }

// Each ring is cut below its top left corner, and joined there to the next.
static bool spiral(image_size size, int y, int x) {
  return rings(size, y, x) != (y == x + 1 && depth(size, y, x) == x);
}

// Slanting edges with pixels on them that are no vertices.
static bool diamond(image_size size, int y, int x) {
  int radius = (smaller(size.height, size.width) - 1) / 2;
  return abs(y - radius) + abs(x - radius) <= radius;
}

static bool wedge(image_size size, int y, int x) { return 2 * x <= y; }

// Each band's piece has vertices that the whole has not.
static bool cross(image_size size, int y, int x) {
  return y == size.height / 2 || x == size.width / 2;
}

bool binary_disc(image_size size, int y, int x) {
  int radius = (smaller(size.height, size.width) - 1) / 2;
  return (y - radius) * (y - radius) + (x - radius) * (x - radius) <= radius * (radius + 1);
}

const binary_pattern binary_patterns[] = {
    {"blank", blank, false},      {"solid", binary_solid, false},
    {"dots", binary_dots, false}, {"chessboard", chessboard, false},
    {"falling", falling, false},  {"rising", rising, false},
    {"stripes", stripes, true},   {"sides", sides, true},
    {"cup", cup, true},           {"comb", binary_comb, true},
    {"rake", rake, true},         {"snake", binary_snake, true},
    {"stairs", stairs, true},     {"rings", rings, false},
    {"spiral", spiral, false},    {"diamond", diamond, false},
    {"wedge", wedge, true},       {"cross", cross, false},
    {NULL, NULL, false},
};
