#include <mpi.h>
#include <stdlib.h>
#include <ppc/problems/scatter.h>

static bool validation(ppc_task* task) {
	int size;
	MPI_Comm_size(MPI_COMM_WORLD, &size);
	bool ok = true;
	if (task->in->ranks != size) ok = false;
	if (task->in->root < 0) ok = false;
	if (task->in->root > size - 1) ok = false;
	if (task->in->count < 0) ok = false;
	return ok;
}

static bool run(ppc_task* task) {
	int rank, size, i;
	MPI_Status status;
	MPI_Comm_size(MPI_COMM_WORLD, &size);
	MPI_Comm_rank(MPI_COMM_WORLD, &rank);
	int root = task->in->root;
	int count = task->in->count;

	// int
	if (task->in->type == PPC_INT) {
		int* s = (int*)task->in->send;
		int* r = (int*)task->out->recv;
		if (rank == root) {
			for (i = 0; i < count; i++) r[i] = s[root * count + i];
			for (i = 0; i < size; i++)
				if (i != root) MPI_Send(&s[i * count], count, MPI_INT, i, 1, MPI_COMM_WORLD);
		}
		else MPI_Recv(r, count, MPI_INT, root, 1, MPI_COMM_WORLD, &status);
	}
	// float
	if (task->in->type == PPC_FLOAT) {
		float* s = (float*)task->in->send;
		float* r = (float*)task->out->recv;
		if (rank == root) {
			for (i = 0; i < count; i++) r[i] = s[root * count + i];
			for (i = 0; i < size; i++)
				if (i != root) MPI_Send(&s[i * count], count, MPI_FLOAT, i, 2, MPI_COMM_WORLD);
		}
		else MPI_Recv(r, count, MPI_FLOAT, root, 2, MPI_COMM_WORLD, &status);
	}
	// double
	if (task->in->type == PPC_DOUBLE) {
		double* s = (double*)task->in->send;
		double* r = (double*)task->out->recv;
		if (rank == root) {
			for (i = 0; i < count; i++) r[i] = s[root * count + i];
			for (i = 0; i < size; i++)
				if (i != root) MPI_Send(&s[i * count], count, MPI_DOUBLE, i, 3, MPI_COMM_WORLD);
		}
		else MPI_Recv(r, count, MPI_DOUBLE, root, 3, MPI_COMM_WORLD, &status);
	}
	MPI_Barrier(MPI_COMM_WORLD);
	return true;
}

PPC_TASK(.validation = validation, .run = run);
