// The ranks form a grid. Each keeps its block in a frame one pixel wide, which its neighbours fill.
#include <mpi.h>
#include <ppc/problems/gaussian_blocks.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/filter_area.h"
#include "kernels/gaussian.h"

enum { BLOCK_TAG, HALO_TAG, RESULT_TAG };

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

// The first size % parts parts are longer by one, so only the last ones can be empty.
static int part_start(int size, int parts, int part) {
  return part * (size / parts) + (part < size % parts ? part : size % parts);
}

// The grid has grid[0] rows of grid[1] ranks.
static area block_of(const ppc_input *in, const int grid[2], int rank) {
  int row = rank / grid[1];
  int column = rank % grid[1];
  int top = part_start(in->height, grid[0], row);
  int left = part_start(in->width, grid[1], column);
  return (area){top, left, part_start(in->height, grid[0], row + 1) - top,
                part_start(in->width, grid[1], column + 1) - left};
}

static bool is_empty(area block) { return block.rows == 0 || block.columns == 0; }

// Describes rows x columns pixels in an image that is `width` wide.
static MPI_Datatype new_rectangle(int rows, int columns, int width) {
  MPI_Datatype type = MPI_DATATYPE_NULL;
  MPI_Type_vector(rows, columns, width, MPI_UINT8_T, &type);
  MPI_Type_commit(&type);
  return type;
}

static void send_blocks(const ppc_input *in, const int grid[2]) {
  for (int rank = 0; rank < grid[0] * grid[1]; rank++) {
    area block = block_of(in, grid, rank);
    if (is_empty(block)) continue;
    MPI_Datatype type = new_rectangle(block.rows, block.columns, in->width);
    MPI_Send(in->pixels + block.top * in->width + block.left, 1, type, rank, BLOCK_TAG,
             MPI_COMM_WORLD);
    MPI_Type_free(&type);
  }
}

static void receive_results(const ppc_input *in, const int grid[2], uint8_t *result) {
  for (int rank = 0; rank < grid[0] * grid[1]; rank++) {
    area block = block_of(in, grid, rank);
    if (is_empty(block)) continue;
    MPI_Datatype type = new_rectangle(block.rows, block.columns, in->width);
    MPI_Recv(result + block.top * in->width + block.left, 1, type, rank, RESULT_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    MPI_Type_free(&type);
  }
}

static void shift(const uint8_t *edge, int to, uint8_t *halo, int from, int count,
                  MPI_Datatype type) {
  MPI_Sendrecv(edge, count, type, to, HALO_TAG, halo, count, type, from, HALO_TAG, MPI_COMM_WORLD,
               MPI_STATUS_IGNORE);
}

// Each exchange starts from a copy of the nearest pixels, which stays where there is no neighbour.
static void exchange_columns(uint8_t *frame, area block, int left, int right) {
  int stride = block.columns + 2;
  uint8_t *first = frame + stride + 1;
  uint8_t *last = frame + stride + block.columns;
  for (int y = 0; y < block.rows; y++) {
    first[y * stride - 1] = first[y * stride];
    last[y * stride + 1] = last[y * stride];
  }
  MPI_Datatype column = new_rectangle(block.rows, 1, stride);
  shift(first, left, last + 1, right, 1, column);
  shift(last, right, first - 1, left, 1, column);
  MPI_Type_free(&column);
}

static void exchange_rows(uint8_t *frame, area block, int above, int below) {
  int stride = block.columns + 2;
  uint8_t *first = frame + stride;
  uint8_t *last = frame + block.rows * stride;
  memcpy(frame, first, (size_t)stride);
  memcpy(last + stride, last, (size_t)stride);
  shift(first, above, last + stride, below, stride, MPI_UINT8_T);
  shift(last, below, frame, above, stride, MPI_UINT8_T);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int grid[2] = {0, 0};
  MPI_Dims_create(ranks, 2, grid);
  area block = block_of(in, grid, rank);
  // Nobody talks to a rank without pixels, and rank 0 has none only if the image has none.
  if (is_empty(block)) return true;

  // Rank 0 sends to itself too, so its own side of that message must not block.
  int stride = block.columns + 2;
  uint8_t *frame = malloc((size_t)(block.rows + 2) * (size_t)stride);
  MPI_Datatype inside = new_rectangle(block.rows, block.columns, stride);
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Irecv(frame + stride + 1, 1, inside, 0, BLOCK_TAG, MPI_COMM_WORLD, &request);
  if (rank == 0) send_blocks(in, grid);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Type_free(&inside);

  int left = block.left > 0 ? rank - 1 : MPI_PROC_NULL;
  int right = block.left + block.columns < in->width ? rank + 1 : MPI_PROC_NULL;
  int above = block.top > 0 ? rank - grid[1] : MPI_PROC_NULL;
  int below = block.top + block.rows < in->height ? rank + grid[1] : MPI_PROC_NULL;
  // The rows go second and include the frame, so they carry the diagonal neighbours' corners.
  exchange_columns(frame, block, left, right);
  exchange_rows(frame, block, above, below);

  int count = block.rows * block.columns;
  uint8_t *result = malloc((size_t)count);
  filter_area(frame, block.rows + 2, stride, (area){1, 1, block.rows, block.columns}, result);
  MPI_Isend(result, count, MPI_UINT8_T, 0, RESULT_TAG, MPI_COMM_WORLD, &request);
  if (rank == 0) receive_results(in, grid, task->out->result);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  free(frame);
  free(result);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
