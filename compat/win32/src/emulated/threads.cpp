#include "legacy.h"

#include <future>
#include <windows.h>

struct Thread : hedgerow::Closable {
    std::future<void> end;
};

template <typename Run> static HANDLE start(Run run) {
    std::promise<void> ended;
    auto *thread = new Thread;
    thread->end = ended.get_future();
    std::thread([run, ended = std::move(ended)]() mutable {
        ended.set_value_at_thread_exit();
        run();
    }).detach();
    return thread;
}

HANDLE CreateThread(void *, size_t, LPTHREAD_START_ROUTINE run, void *argument, DWORD, DWORD *id) {
    static std::atomic<DWORD> last;
    if (id) *id = ++last;
    return start([=] { run(argument); });
}

uintptr_t _beginthread(void (*run)(void *), unsigned, void *argument) {
    return uintptr_t(start([=] { run(argument); }));
}

uintptr_t _beginthreadex(void *security, unsigned stack, unsigned (*run)(void *), void *argument, unsigned flags,
                         unsigned *id) {
    return uintptr_t(CreateThread(security, stack, run, argument, flags, id));
}

void _endthread() { pthread_exit(nullptr); }

DWORD WaitForSingleObject(HANDLE thread, DWORD milliseconds) {
    return !thread || static_cast<Thread *>(thread)->end.wait_for(std::chrono::milliseconds(milliseconds)) ==
                          std::future_status::ready
               ? WAIT_OBJECT_0
               : WAIT_TIMEOUT;
}

void InitializeCriticalSection(CRITICAL_SECTION *section) {
    pthread_mutexattr_t recursive;
    pthread_mutexattr_init(&recursive);
    pthread_mutexattr_settype(&recursive, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&section->mutex, &recursive);
}
