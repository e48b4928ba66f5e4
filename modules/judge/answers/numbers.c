#include "judge/answers/numbers.h"

#include <math.h>

// With so many decimals, another order of adding may change the last one that is printed.
enum { FINE_DECIMALS = 4, LONGEST_NUMBER = 400 };

static const char *after_digits(const char *at, const char *end) {
  while (at < end && g_ascii_isdigit(*at)) at++;
  return at;
}

static bool is_sign(const char *at, const char *end) {
  return at < end && (*at == '-' || *at == '+');
}

// `at` itself if no number starts there. Fortran may write its exponent with a D.
static const char *after_number(const char *at, const char *end) {
  const char *digits = at + is_sign(at, end);
  const char *past = after_digits(digits, end);
  bool has_point = past < end && *past == '.' && (past + 1 < end && g_ascii_isdigit(past[1]));
  if (has_point) past = after_digits(past + 1, end);
  if (past == digits) return at;
  if (past + 1 < end && *past && strchr("eEdD", *past)) {
    const char *exponent = past + 1 + is_sign(past + 1, end);
    if (after_digits(exponent, end) > exponent) past = after_digits(exponent, end);
  }
  bool is_in_a_name = !has_point && past < end && g_ascii_isalpha(*past);
  return is_in_a_name || past - at >= LONGEST_NUMBER ? at : past;
}

bool ppc_next_word(const char **at, const char *end, ppc_word *word) {
  while (*at < end && g_ascii_isspace(**at)) ++*at;
  if (*at == end) return false;
  const char *start = *at;
  *at = after_number(start, end);
  bool is_number = *at > start;
  while (!is_number && *at < end && (g_ascii_isalnum(**at) || **at == '_' || **at & 0x80)) ++*at;
  *at += *at == start;
  *word = (ppc_word){start, (size_t)(*at - start), is_number};
  return true;
}

typedef struct {
  double value;
  bool is_whole;
  double last_place;  // what its last digit counts, or 0 if it has few
} number;

static number read_number(const ppc_word *word) {
  char text[LONGEST_NUMBER] = "";
  g_strdelimit(memcpy(text, word->start, word->length), "dDE", 'e');
  const char *point = strchr(text, '.');
  const char *exponent = strchr(text, 'e');
  int decimals = point ? (int)strcspn(point + 1, "e") : 0;
  double power = (exponent ? g_ascii_strtod(exponent + 1, NULL) : 0) - decimals;
  return (number){g_ascii_strtod(text, NULL), !point && !exponent,
                  decimals >= FINE_DECIMALS ? pow(10, power) : 0};
}

int ppc_compare_words(const ppc_word *expected, const ppc_word *given,
                      const ppc_output_rules *rules) {
  int order = memcmp(expected->start, given->start, MIN(expected->length, given->length));
  if (!order) order = (expected->length > given->length) - (expected->length < given->length);
  if (expected->is_number != given->is_number) return expected->is_number ? -1 : 1;
  if (!order || !expected->is_number) return order;
  number right = read_number(expected);
  number other = read_number(given);
  double distance = fabs(right.value - other.value);
  double allowed = MAX(MAX(rules->tolerance * fabs(right.value), rules->absolute_tolerance),
                       1.01 * MIN(right.last_place, other.last_place));
  bool are_whole = right.is_whole && other.is_whole;
  if (are_whole && distance == 0) return fabs(right.value) < 0x1p53 ? 0 : order;
  if (!are_whole && distance <= allowed && isfinite(distance)) return 0;
  return right.value < other.value ? -1 : 1;
}
