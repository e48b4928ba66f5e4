#include <stdio.h>
#include <stdlib.h>
#include "mpi.h"

int a[100000];

int main(int argc, char* argv[])
{
	int rank, size, n, i;
	int min = 2000000000, ind = 0;
	int msg[2];
	MPI_Status st;
	MPI_Init(&argc, &argv);
	MPI_Comm_rank(MPI_COMM_WORLD, &rank);
	MPI_Comm_size(MPI_COMM_WORLD, &size);
	if (rank == 0)
	{
		printf("n = ");
		fflush(stdout);
		scanf("%d", &n);
		for (i = 0; i < n; i++)
			scanf("%d", &a[i]);
	}
	MPI_Bcast(&n, 1, MPI_INT, 0, MPI_COMM_WORLD);
	MPI_Bcast(a, n, MPI_INT, 0, MPI_COMM_WORLD);
	for (i = rank; i < n - 1; i += size)
	{
		int r = a[i] - a[i + 1];
		if (r < 0) r = -r;
		if (r < min) { min = r; ind = i; }
	}
	if (rank > 0)
	{
		msg[0] = min;
		msg[1] = ind;
		MPI_Send(msg, 2, MPI_INT, 0, 0, MPI_COMM_WORLD);
	}
	else
	{
		for (i = 1; i < size; i++)
		{
			MPI_Recv(msg, 2, MPI_INT, i, 0, MPI_COMM_WORLD, &st);
			if (msg[0] < min || (msg[0] == min && msg[1] < ind))
			{
				min = msg[0];
				ind = msg[1];
			}
		}
		printf("Answer: %d %d, difference %d\n", a[ind], a[ind + 1], min);
	}
	MPI_Finalize();
	return 0;
}
