// Usage: launch PROGRAM ARGUMENT... Prints the wall time from starting it to its exit.
#include "../measure.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int, char **words) {
    auto run = [&] {
        pid_t child;
        int status;
        require(!posix_spawn(&child, words[1], nullptr, nullptr, words + 1, environ) && waitpid(child, &status, 0) &&
                    !status,
                words[1]);
    };
    measure(run, 3, CLOCK_MONOTONIC);
}
