// course/course.yml: the seed, the limits and what each task is worth.
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "submission/technology.h"

// The largest whole number that every JSON reader holds exactly.
#define PPC_MAX_SEED ((INT64_C(1) << 53) - 1)

// course/course.yml explains each.
typedef struct {
  double case_seconds;
  double baseline_factor;
  double total_seconds;
  double build_seconds;
  double memory_mib;
  double processes;
  double file_mib;
  double output_mib;
} ppc_limits;

typedef struct {
  double ranks;
  double latency_us;
  double bandwidth_gbit;
  double message_us;
  double host_speed;  // 0 for that of this machine
} ppc_cluster;

typedef struct {
  double efficiency;
  double percent;
} ppc_band;

typedef struct {
  char *semester;
  int number;
  double solution[PPC_TECHNOLOGY_COUNT];
  double performance[PPC_TECHNOLOGY_COUNT];
  double report;
  GHashTable *variants;  // a problem's id to its number
} ppc_course_task;

typedef struct {
  char *root;  // the directory that holds course/, or NULL for the built-in course
  uint64_t seed;
  ppc_limits limits;
  ppc_cluster cluster;
  GArray *bands;
  GPtrArray *tasks;
} ppc_course;

// The nearest course/course.yml in or above `directory`, over the built-in course.
ppc_course *ppc_course_find(const char *directory, GError **error);
void ppc_course_free(ppc_course *course);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_course, ppc_course_free)

// The task that has this problem among its variants, or NULL.
const ppc_course_task *ppc_course_task_of(const ppc_course *course, const char *problem);
int ppc_course_variant(const ppc_course_task *task, const char *problem);
