#include "base/json.h"
#include "base/text.h"
#include "judge/result/figures.h"
#include "judge/result/json.h"
#include "judge/result/main_limit.h"
#include "judge/result/verdict.h"

static json_t *count_or_nothing(int count) { return count > 0 ? json_integer(count) : NULL; }

static const char *text_or_nothing(const GString *text) { return text->len ? text->str : NULL; }

static json_t *finding_json(const ppc_finding *finding) {
  return json_pack("{s:s, s:s, s:s*, s:o*, s:o*, s:o*, s:s*, s:s*, s:o*, s:s, s:s*, s:s*}",    //
                   "kind", ppc_kind_name(finding->kind),                                       //
                   "severity", finding->is_warning ? "warning" : "error",                      //
                   "technology", finding->technology,                                          //
                   "ranks", count_or_nothing(finding->ranks),                                  //
                   "threads", count_or_nothing(finding->threads),                              //
                   "rank", finding->rank == PPC_NO_RANK ? NULL : json_integer(finding->rank),  //
                   "case", finding->case_name,                                                 //
                   "file", finding->file,                                                      //
                   "line", count_or_nothing(finding->line),                                    //
                   "message", finding->message->str,                                           //
                   "output", finding->output,                                                  //
                   "replay", finding->replay);
}

static json_t *real_or_nothing(double value) { return value > 0 ? json_real(value) : NULL; }

static json_t *band_json(ppc_speed_band band) {
  return band.score > 0 ? json_pack("{s:f, s:f}", "speedup", band.speedup, "score", band.score)
                        : NULL;
}

static json_t *hot_lines_json(const ppc_hot_line *lines) {
  json_t *json = json_array();
  for (const ppc_hot_line *line = lines; line < lines + PPC_HOT_LINES && line->file; line++) {
    g_autofree char *file = ppc_text_clean(line->file, -1);
    json_array_append_new(json, json_pack("{s:s, s:i, s:f, s:b}", "file", file, "line", line->line,
                                          "share", line->share, "waits", line->waits));
  }
  return json;
}

static void add_loads(json_t *json, const ppc_performance *performance) {
  json_t *ranks = json_array();
  for (int rank = 0; rank < performance->ranks; rank++) {
    const ppc_rank_load *load = &performance->loads[rank];
    json_array_append_new(
        ranks, json_pack("{s:f, s:f, s:I, s:I}",                                         //
                         "compute_seconds", load->compute * performance->seconds,        //
                         "waiting_seconds", (1 - load->compute) * performance->seconds,  //
                         "messages", (json_int_t)load->messages,                         //
                         "bytes", (json_int_t)load->bytes));
  }
  ppc_rank_load total = ppc_total_load(performance);
  g_autofree char *limit = ppc_main_limit(performance);
  json_object_update_new(
      json, json_pack("{s:I, s:I, s:s*, s:o, s:o}", "messages", (json_int_t)total.messages, "bytes",
                      (json_int_t)total.bytes, "main_limit", limit, "per_rank", ranks, "hot_lines",
                      hot_lines_json(performance->hot_lines)));
}

static void add_threads(json_t *json, const ppc_performance *performance) {
  json_t *seconds = json_array();
  for (guint i = 0; performance->thread_seconds && i < performance->thread_seconds->len; i++)
    json_array_append_new(seconds,
                          json_real(g_array_index(performance->thread_seconds, double, i)));
  json_object_update_new(
      json, json_pack("{s:i, s:o, s:b}", "threads", performance->threads, "thread_cpu_seconds",
                      seconds, "noisy", performance->is_noisy));
}

static json_t *economy_json(const ppc_performance *performance) {
  return json_pack("{s:s, s:I, s:I, s:f, s:f, s:o, s:s*, s:o*}",                                 //
                   "mode", performance->mode,                                                    //
                   "bytes", (json_int_t)performance->moved_bytes,                                //
                   "needed_bytes", (json_int_t)performance->needed_bytes,                        //
                   "economy", performance->speedup,                                              //
                   "target_economy", performance->target_speedup,                                //
                   "score", performance->pending ? json_null() : json_real(performance->score),  //
                   "pending", performance->pending,                                              //
                   "forfeit", performance->is_forfeit ? json_true() : NULL);
}

static json_t *performance_json(const ppc_performance *performance) {
  if (!ppc_is_timed(performance)) return economy_json(performance);
  json_t *json =
      json_pack("{s:s, s:i, s:f, s:[f, f], s:o, s:f, s:f, s:f, s:i, s:s*}",                   //
                "mode", performance->mode,                                                    //
                "ranks", performance->ranks,                                                  //
                "speedup", performance->speedup,                                              //
                "interval", performance->speedup_low, performance->speedup_high,              //
                "score", performance->pending ? json_null() : json_real(performance->score),  //
                "target_speedup", performance->target_speedup,                                //
                "seconds", performance->seconds,                                              //
                "baseline_seconds", performance->baseline_seconds,                            //
                "repetitions", performance->repetitions,                                      //
                "pending", performance->pending);
  json_object_update_new(
      json, json_pack("{s:o*, s:o*, s:o*, s:o*, s:o*}",                                      //
                      "measured_speedup", real_or_nothing(performance->measured_speedup),    //
                      "supported_speedup", real_or_nothing(performance->supported_speedup),  //
                      "one_core_seconds", real_or_nothing(performance->one_core_seconds),    //
                      "band", band_json(performance->band),                                  //
                      "next_band", band_json(performance->next_band)));
  if (performance->threads) add_threads(json, performance);
  if (performance->is_forfeit) json_object_set_new(json, "forfeit", json_true());
  if (!performance->against_library)
    json_object_set_new(json, "efficiency", json_real(ppc_efficiency(performance)));
  if (ppc_has_serial_fraction(performance))
    json_object_set_new(json, "serial_fraction", json_real(ppc_serial_fraction(performance)));
  if (performance->loads) add_loads(json, performance);
  return json;
}

static json_t *counts_or_nothing(const GArray *counts) {
  json_t *json = counts->len > 0 ? json_array() : NULL;
  for (guint i = 0; i < counts->len; i++)
    json_array_append_new(json, json_integer(g_array_index(counts, int, i)));
  return json;
}

static json_t *race_check_json(const ppc_technology_result *technology) {
  const ppc_check_result *check = ppc_result_check(technology, PPC_RACE_CHECK);
  return check ? json_pack("{s:b, s:s*}", "ran", !check->reason, "reason", check->reason) : NULL;
}

static void add_checks(json_t *json, const GArray *checks) {
  if (checks->len == 0) return;
  json_t *list = json_array();
  for (guint i = 0; i < checks->len; i++) {
    const ppc_check_result *check = &g_array_index(checks, ppc_check_result, i);
    json_array_append_new(list, json_pack("{s:s, s:s, s:s*, s:s*}", "name", check->name, "outcome",
                                          ppc_check_outcome_name(check->outcome), "reason",
                                          check->reason, "cure", check->cure));
  }
  json_object_set_new(json, "checks", list);
}

static void add_groups(json_t *json, const ppc_technology_result *technology) {
  if (technology->fails_hidden_case) json_object_set_new(json, "fails_hidden_case", json_true());
  if (technology->groups->len == 0) return;
  json_t *list = json_array();
  for (guint i = 0; i < technology->groups->len; i++) {
    const ppc_group_result *group = &g_array_index(technology->groups, ppc_group_result, i);
    json_array_append_new(list, json_pack("{s:s, s:i, s:b}", "name", group->name, "percent",
                                          group->percent, "passed", group->has_passed));
  }
  json_object_set_new(json, "groups", list);
}

static void add_device(json_t *json, const ppc_technology_result *technology) {
  const ppc_transfers *moved = &technology->transfers;
  json_t *transfers = json_pack("{s:I, s:I, s:I, s:I}",                               //
                                "uploads", (json_int_t)moved->uploads,                //
                                "uploaded_bytes", (json_int_t)moved->uploaded_bytes,  //
                                "downloads", (json_int_t)moved->downloads,            //
                                "downloaded_bytes", (json_int_t)moved->downloaded_bytes);
  if (!technology->has_transfers) g_clear_pointer(&transfers, json_decref);
  json_object_update_new(json, json_pack("{s:s*, s:s*, s:o*, s:o*}",    //
                                         "device", technology->device,  //
                                         "no_gpu", technology->no_gpu,  //
                                         "gpu_seconds",
                                         real_or_nothing(technology->gpu_seconds),  //
                                         "transfers", transfers));
}

static json_t *technology_json(const ppc_technology_result *technology) {
  const ppc_performance *graded = technology->graded;
  json_t *measurements = technology->performances->len > 1 ? json_array() : NULL;
  for (guint i = 0; measurements && i < technology->performances->len; i++) {
    json_array_append_new(measurements, performance_json(technology->performances->pdata[i]));
  }
  json_t *json = json_pack(
      "{s:s, s:i, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*, s:s*, s:o*, s:s*, s:s*, s:s*}",  //
      "verdict", ppc_verdict_name(technology->verdict),                                      //
      "cases_run", technology->cases_run,                                                    //
      "passed_ranks", counts_or_nothing(technology->ranks),                                  //
      "passed_threads", counts_or_nothing(technology->threads),                              //
      "race_check", race_check_json(technology),                                             //
      "own_tests_run", count_or_nothing(technology->own_tests_run),                          //
      "seconds",
      real_or_nothing(technology->timed_seconds),                       //
      "performance", graded ? performance_json(graded) : NULL,          //
      "measurements", measurements,                                     //
      "fallback", technology->fallback,                                 //
      "repair", technology->needs_repair ? json_true() : NULL,          //
      "saved_case", technology->saved_case,                             //
      "compiler_output", text_or_nothing(technology->compiler_output),  //
      "output", text_or_nothing(technology->output));
  add_checks(json, technology->checks);
  add_groups(json, technology);
  add_device(json, technology);
  return json;
}

json_t *ppc_points_to_json(const ppc_result *result) {
  if (result->points->len == 0) return NULL;
  json_t *items = json_array();
  for (guint i = 0; i < result->points->len; i++) {
    const ppc_points_item *item = result->points->pdata[i];
    json_array_append_new(
        items,
        json_pack("{s:s, s:o, s:o, s:s*, s:s*}", "name", item->name, "earned",
                  item->pending ? json_null() : ppc_json_number(item->earned), "max",
                  ppc_json_number(item->max), "pending", item->pending, "reason", item->reason));
  }
  ppc_points_total total = ppc_result_points(result);
  return json_pack("{s:o, s:o, s:o, s:o}", "earned", ppc_json_number(total.earned), "max",
                   ppc_json_number(total.max), "pending", ppc_json_number(total.pending), "items",
                   items);
}

json_t *ppc_result_to_json(const ppc_result *result) {
  json_t *technologies = json_object();
  for (guint i = 0; i < result->technologies->len; i++) {
    const ppc_technology_result *technology = result->technologies->pdata[i];
    json_object_set_new(technologies, technology->name, technology_json(technology));
  }
  json_t *findings = json_array();
  for (guint i = 0; i < result->findings->len; i++) {
    json_array_append_new(findings, finding_json(result->findings->pdata[i]));
  }
  json_t *student = result->student ? json_pack("{s:s, s:s*}", "full_name", result->student,
                                                "group_number", result->group)
                                    : NULL;
  return json_pack("{s:i, s:s, s:s?, s:I, s:s, s:s*, s:o*, s:s*, s:o, s:o, s:o*}",  //
                   "format", PPC_RESULT_FORMAT,                                     //
                   "task", result->task,                                            //
                   "problem", result->problem,                                      //
                   "seed", (json_int_t)result->seed,                                //
                   "verdict", ppc_verdict_name(ppc_result_verdict(result)),         //
                   "error", result->error,                                          //
                   "student", student,                                              //
                   "unsandboxed", result->unsandboxed,                              //
                   "technologies", technologies,                                    //
                   "findings", findings,                                            //
                   "points", ppc_points_to_json(result));
}
