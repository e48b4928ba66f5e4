// Deadlines, and what it costs to miss one.
#pragma once

#include "class/model/class.h"

// What the course gives points for. Usually these are the class's course and the entry's task.
typedef struct {
  const ppc_course *course;
  const ppc_course_task *task;
} ppc_rules;

// The deadline of one part of one student's task.
typedef struct {
  const ppc_course *course;
  gint64 moment;  // 0 if there is none
  bool is_extended;
} ppc_deadline;

// With the student's extensions. The report is due with the last technology.
ppc_deadline ppc_deadline_of(ppc_rules rules, const ppc_entry *entry, size_t part);

// A deadline of the task, or 0, with the extension that the roster gives.
gint64 ppc_roster_deadline(const ppc_person *person, const ppc_course_task *task, gint64 usual);

enum { PPC_ON_TIME = -1 };

// Whole days, from 0 for less than one, or PPC_ON_TIME.
int ppc_days_late(ppc_deadline deadline, ppc_arrival arrival);

double ppc_late_points(ppc_deadline deadline, ppc_arrival arrival);

// "2 whole days late: came 2027-03-03 12:00 +03:00 (git's time), due 2027-03-01 11:00 +03:00"
char *ppc_lateness_text(ppc_deadline deadline, ppc_arrival arrival);

// Why the points wait for an attempt whose files or time are not known, or else NULL.
char *ppc_attempt_doubt(const ppc_course *course, const ppc_attempt *attempt);
