// What a problem is made of. A problem's source includes <ppc/author.h> instead of this file.
#ifndef PPC_PROBLEM_H
#define PPC_PROBLEM_H

#include <ppc/formula.h>
#include <ppc/task.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---- Fields. <ppc/author.h> derives these from the lists in the problem's header.

typedef enum { PPC_SCALAR, PPC_ARRAY, PPC_MATRIX, PPC_FUNCTION } ppc_shape;

// A problem with a PER_RANK field has an input `int ranks`. Its cases and its oracle hold such a
// field as every rank's share, one after another. The root is the input `int root`, or else 0.
// The destination is the input `int destination`.
typedef enum { PPC_ON_ROOT, PPC_PER_RANK, PPC_ON_ALL, PPC_ON_DESTINATION } ppc_placement;

typedef struct {
  const char *name;
  const char *type;  // The elements of a `void` array have the type in the ppc_type input.
  ppc_shape shape;
  ppc_placement placement;
  const char *extent;  // as written in the header
  const char *meaning;
  size_t offset;
} ppc_field;

typedef struct {
  int64_t rows;
  int64_t columns;
} ppc_extent;

typedef struct {
  const ppc_field *fields;
  size_t count;
  size_t struct_size;
  void (*measure)(const ppc_input *in, ppc_extent *extents);
} ppc_schema;

// ---- Seeded numbers, the same on every machine.

typedef struct {
  uint64_t state;
} ppc_random;

uint64_t ppc_random_bits(ppc_random *random);
int64_t ppc_random_int(ppc_random *random, int64_t low, int64_t high);  // both included
double ppc_random_real(ppc_random *random, double low, double high);
void ppc_fill_int32(ppc_random *random, int32_t *values, int64_t count, int32_t low, int32_t high);
void ppc_fill_real(ppc_random *random, double *values, int64_t count, double low, double high);

// Values that only an exact copy preserves, with the type's extremes among them. None is a NaN.
void ppc_fill_typed(ppc_random *random, void *values, int64_t count, ppc_type type);

// ---- Cases.

typedef struct ppc_cases ppc_cases;

// A case that has just been added, whose arrays are zero and wait to be filled.
typedef struct {
  ppc_input *in;
  ppc_random *random;  // depends only on the seed and the case's name
} ppc_draft;

// Adds a case with these scalars. Its name is what `--case` takes, and must tell it from every
// other case. Adding a name again does no harm, so overlapping lists of sizes need no care.
ppc_draft ppc_cases_add(ppc_cases *cases, const ppc_input *scalars, const char *name, ...)
    __attribute__((format(printf, 3, 4)));

// One of two sizes for the timed case. The second is for threads on real cores, where starting and
// waking them is lost only in some 15 ms of work.
int ppc_timed_size(const ppc_cases *cases, int usual, int for_threads);

enum { PPC_EDGE_SIZES = 10 };

// The sizes at which dividing work among `ranks` goes wrong, for an index below PPC_EDGE_SIZES:
// 0, 1, 2, p-1, p, p+1, 2p-1, 2p and two primes.
int ppc_edge_size(int ranks, int index);

// For an oracle: allocates an output of PPC_ANY_LENGTH.
void *ppc_expected_alloc(size_t count, size_t size);

// How many elements an array of a case has. It is for those of PPC_ANY_LENGTH.
size_t ppc_length(const void *array);

// Why an input or an answer is refused.
typedef struct {
  char text[400];
} ppc_objection;

// Writes the reason, and returns false.
bool ppc_reject(ppc_objection *why, const char *format, ...) __attribute__((format(printf, 2, 3)));

// How far apart two results may be for a sum of `terms` products in double precision, whatever
// the order of each. `magnitude` is the sum of the products' absolute values.
double ppc_sum_tolerance(int64_t terms, double magnitude);

// ---- The problem.

enum {
  PPC_POINT_TO_POINT_ONLY = 1,  // no call that moves data collectively
  PPC_NO_LIBRARY_SORT = 2,
  PPC_NO_LIBRARY_TOPOLOGY = 4,    // no MPI_Cart_create or MPI_Graph_create
  PPC_NO_LIBRARY_COMPARISON = 8,  // no strcmp or memcmp
};

enum { PPC_MOST_REVIEW_POINTS = 8, PPC_MOST_BOUNDS = 8, PPC_MOST_GROUPS = 8 };

// Cases that together earn a part of the points.
typedef struct {
  const char *name;
  int percent;
  // `parts` counts the ranks, or else the threads. NULL takes every case.
  bool (*takes)(const ppc_input *in, int parts);
} ppc_group;

// What the statement says that a field never exceeds. 0 is no bound.
typedef struct {
  const char *field;
  int value;
  int length;  // of an output of PPC_ANY_LENGTH; other lengths follow from the scalars
} ppc_bound;

typedef struct ppc_problem {
  const char *id;
  const char *title;
  const struct ppc_problem *family;  // gives what is left out; rules, review and bounds add up
  ppc_schema (*inputs)(void);
  ppc_schema (*outputs)(void);

  // Looks at the scalars alone.
  bool (*valid)(const ppc_input *in);
  const char *valid_when;

  // Optional. What the statement promises of a valid input beyond its scalars, such as that the
  // matrix is regular. A student's own case that breaks it is refused before the oracle sees it.
  bool (*promised)(const ppc_input *in, ppc_objection *why);

  // Adds the cases for a rank count, in any order.
  void (*cases)(ppc_cases *cases, int ranks);

  // Adds a few cases that give each rank about `share` elements, or as many as the statement
  // allows. They show fixed offsets, arrays of a fixed size and narrow counts. `share` is 100,103,
  // or for a slow task a tenth, a hundredth or a thousandth. Without this, the timed case serves.
  void (*large_cases)(ppc_cases *cases, int ranks, int share);
  ppc_bound bounds[PPC_MOST_BOUNDS];  // past which `--verify` asks for no case

  // Writes the right outputs for a valid case. They start as zeros.
  void (*oracle)(const ppc_input *in, ppc_output *out);

  // Optional. Writes how far each output may be from the oracle's. They start as zeros.
  void (*tolerance)(const ppc_input *in, ppc_output *allowed);

  // Optional, where many answers are right; it takes the place of the comparison. All outputs must
  // be ON_ROOT. `right` is the oracle's answer, and `given` can hold anything, NaN included.
  bool (*check)(const ppc_input *in, const ppc_output *right, const ppc_output *given,
                ppc_objection *why);

  unsigned rules;

  // Optional. A case is in the first that takes it, and the last must take all. They add up to 100.
  ppc_group groups[PPC_MOST_GROUPS];

  // What only a person can check, as questions.
  const char *review[PPC_MOST_REVIEW_POINTS];

  // Optional. Who may send point-to-point to whom, in world ranks. A rank may always send to
  // itself.
  bool (*may_send)(const ppc_input *in, int ranks, int from, int to);
  const char *may_send_when;  // completes "In this problem, ..."

  // Optional, for a problem with arrays on the root or a function: every rank must share the work.
  struct {
    // Adds a large case in which every block matters, or none for a count that goes unchecked.
    void (*add_case)(ppc_cases *cases, int ranks);
    int idle_ranks;                   // how many ranks beside the root may contribute nothing
    int (*working_ranks)(int ranks);  // or else how many must contribute, counting the root
    // For a search: a rank contributes if it calls the function at points of its own.
    bool by_calls;
    // For Monte Carlo: ranks that draw nearly the same series of points count as one.
    bool random_points;
  } sharing;

  struct {
    void (*add_case)(ppc_cases *cases, int ranks);  // adds the one case that is timed
    const char *baseline;                           // the technology of baseline.c
    const char *baseline_of;  // a problem of ppc, whose baseline serves a course's own without one
    double baseline_seconds;  // what a sequential baseline takes on a simulated host
    int ranks;                // the graded rank count; 0 means the course's
    double target_speedup;    // earns full points at that count, or else at 8
  } timing;
} ppc_problem;

#ifdef __cplusplus
}
#endif

#endif
