// Finding a student by what another file calls them: their name, or an id of the university's.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { PPC_CANVAS_ID, PPC_SIS_ID, PPC_SIS_LOGIN, PPC_EMAIL, PPC_ID_KINDS } ppc_id_kind;

// As the roster's column is called.
const char *ppc_id_name(ppc_id_kind kind);

// The id in a cell: "" if it holds none, and NULL if a spreadsheet has spoilt it, as in 1.23E+11.
char *ppc_id_of_cell(ppc_id_kind kind, const char *cell);

// The same for one id in any letter case, with or without leading zeros. What one system calls a
// student's id is another's login or address, so only Canvas's own numbers are kept apart.
char *ppc_id_key(ppc_id_kind kind, const char *id);

typedef enum {
  PPC_OTHER_NAME,
  PPC_PART_OF_NAME,  // one lacks a middle name, say
  PPC_SAME_WORDS,    // in another order, or with other punctuation
  PPC_SAME_NAME
} ppc_name_fit;

ppc_name_fit ppc_name_fit_of(const char *name, const char *other);

// Whether `group` is `groups`, or one of those that it lists, as in "A, B and C".
bool ppc_is_among_groups(const char *group, const char *groups);

typedef struct ppc_name_index ppc_name_index;

ppc_name_index *ppc_name_index_new(void);
void ppc_name_index_free(ppc_name_index *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_name_index, ppc_name_index_free)

// The group must outlive the index.
void ppc_name_index_add(ppc_name_index *index, const char *name, const char *group, void *student);

typedef struct {
  const char *name;
  const char *group;  // tells namesakes apart; may be NULL
  ppc_name_fit least;
  bool is_in_any_order;  // so that the same order is no better a fit
} ppc_name_query;

// The students whom the name fits best. The caller frees the list.
GPtrArray *ppc_name_index_find(const ppc_name_index *index, const ppc_name_query *query);
