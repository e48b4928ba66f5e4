#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* like tail -f: shows what was appended */

static volatile sig_atomic_t running = 1;

static void on_signal(int sig)
{
	(void)sig;
	running = 0;
}

static off_t dump_from(int fd, off_t pos)
{
	char block[1024];
	ssize_t got;

	while ((got = pread(fd, block, sizeof block, pos)) > 0) {
		if (write(STDOUT_FILENO, block, got) < 0)
			break;
		pos += got;
	}
	return pos;
}

int main(int argc, char **argv)
{
	const struct timespec pause = { 0, 200 * 1000 * 1000 };
	off_t seen = -1, end;
	int fd, missing = 0, events = 0;

	if (argc != 2)
		return 1;
	signal(SIGINT, on_signal);
	signal(SIGTERM, on_signal);

	for (; running; nanosleep(&pause, NULL)) {
		fd = open(argv[1], O_RDONLY);
		if (fd == -1) {
			if (!missing++)
				perror(argv[1]);
			seen = 0;
			continue;
		}
		missing = 0;
		end = lseek(fd, 0, SEEK_END);
		if (seen < 0)
			seen = end;
		if (end < seen) {
			fprintf(stderr, "*** truncated by %lld bytes\n", (long long)(seen - end));
			seen = 0;
			events++;
		}
		if (end > seen) {
			seen = dump_from(fd, seen);
			events++;
		}
		close(fd);
	}
	fprintf(stderr, "\n%d change(s) seen\n", events);
	return 0;
}
