// roster.csv: who is in the class. docs/course.md lists its columns.
#pragma once

#include "course/course.h"
#include "course/dates.h"

#define PPC_ROSTER_FILE "course/roster.csv"

// What the roster does not say is "".
typedef struct {
  char *name;
  char *group;
  char *login;
  char *email;  // This and the next three are for gradebooks.
  char *id;
  char *sis_id;
  char *sis_login;
  int line;
  GHashTable *extensions;  // from a ppc_course_task, or NULL for all, to a ppc_extension
  GHashTable *variants;    // from a ppc_course_task to the ppc_variant that the roster sets
} ppc_student;

typedef struct {
  GPtrArray *students;
  GHashTable *by_login;
  GHashTable *by_name;  // from a normalised name to a list of all who have it
} ppc_roster;

// Messages call the file `shown`. The roster points into the course.
ppc_roster *ppc_roster_read(const ppc_course *course, const char *path, const char *shown,
                            GError **error);

// Reads `chosen`, or else the one in PPC_PRIVATE_DIR, or else the one below `files`. Where there is
// none, `roster` stays NULL.
bool ppc_roster_find(const ppc_course *course, const char *files, const char *chosen,
                     ppc_roster **roster, GError **error);

void ppc_roster_free(ppc_roster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_roster, ppc_roster_free)

// These return NULL if there is nobody. The group only tells namesakes apart.
const ppc_student *ppc_roster_by_login(const ppc_roster *roster, const char *login);
const ppc_student *ppc_roster_by_name(const ppc_roster *roster, const char *name,
                                      const char *group);

// As the roster sets it, or else by the hash rule. NULL if the task has no variants.
const ppc_variant *ppc_student_variant(const ppc_course *course, const ppc_student *student,
                                       const ppc_course_task *task);

ppc_extension ppc_student_extension(const ppc_student *student, const ppc_course_task *task);
