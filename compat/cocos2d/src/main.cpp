// The linker takes this object only for a game that has no `main` of its own.
#include "internal.h"

int main() {
    if (!launch.makeApplication) {
        fputs("hedgerow: the game has neither main nor HEDGEROW_APPLICATION\n", stderr);
        return 1;
    }
    launch.makeApplication();
    return CCApplication::sharedApplication()->run();
}
