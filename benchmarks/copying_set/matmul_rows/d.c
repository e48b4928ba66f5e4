#include <stdlib.h>
#include "mpi.h"
#include <ppc/problems/matmul_rows.h>

static bool validation(ppc_task* task)
{
	if (task->in->m <= 0) return false;
	if (task->in->k <= 0) return false;
	if (task->in->n <= 0) return false;
	return true;
}

static bool run(ppc_task* task)
{
	int rank, size, i, j, q, p;
	MPI_Status status;
	MPI_Comm_rank(MPI_COMM_WORLD, &rank);
	MPI_Comm_size(MPI_COMM_WORLD, &size);
	int M = task->in->m;
	int K = task->in->k;
	int N = task->in->n;
	int part = M / size;
	int ost = M % size; // the root takes the remainder

	if (rank == 0)
	{
		for (p = 1; p < size; p++)
		{
			MPI_Send(&task->in->a[(ost + p * part) * K], part * K, MPI_DOUBLE, p, 1, MPI_COMM_WORLD);
			MPI_Send(task->in->b, K * N, MPI_DOUBLE, p, 2, MPI_COMM_WORLD);
		}
		for (i = 0; i < part + ost; i++)
			for (j = 0; j < N; j++)
			{
				task->out->c[i * N + j] = 0;
				for (q = 0; q < K; q++)
					task->out->c[i * N + j] += task->in->a[i * K + q] * task->in->b[q * N + j];
			}
		for (p = 1; p < size; p++)
		{
			MPI_Recv(&task->out->c[(ost + p * part) * N], part * N, MPI_DOUBLE, p, 3, MPI_COMM_WORLD, &status);
		}
	}
	else
	{
		double* A = (double*)malloc(sizeof(double) * part * K);
		double* B = (double*)malloc(sizeof(double) * K * N);
		double* C = (double*)malloc(sizeof(double) * part * N);
		MPI_Recv(A, part * K, MPI_DOUBLE, 0, 1, MPI_COMM_WORLD, &status);
		MPI_Recv(B, K * N, MPI_DOUBLE, 0, 2, MPI_COMM_WORLD, &status);
		for (i = 0; i < part; i++)
			for (j = 0; j < N; j++)
			{
				C[i * N + j] = 0;
				for (q = 0; q < K; q++)
					C[i * N + j] += A[i * K + q] * B[q * N + j];
			}
		MPI_Send(C, part * N, MPI_DOUBLE, 0, 3, MPI_COMM_WORLD);
		free(A);
		free(B);
		free(C);
	}
	return true;
}

PPC_TASK(.validation = validation, .run = run);
