// What `hedgerow port` puts before every source file, and what its repairs of them call.
#ifndef HEDGEROW_PORT_H
#define HEDGEROW_PORT_H

#ifdef _WIN32
#include "hedgerow_standard.h"
#else
#include "hedgerow_msvc.h"
#endif

// Comes between a name and its bracket, where that is not the macro of windows.h.
#define HEDGEROW_NO_MACRO

// Lets a temporary be passed by reference, as Microsoft's compiler does.
template <typename T> T &hedgerow_lvalue(T &&temporary) { return temporary; }

// Older libraries let these be compared with false and with NULL.
namespace std {
inline bool operator==(const ios &stream, bool truth) { return !!stream == truth; }
inline bool operator!=(const ios &stream, bool truth) { return !!stream != truth; }
template <typename T, typename Truth, typename = typename enable_if<is_same<Truth, bool>::value>::type>
bool operator==(const shared_ptr<T> &held, Truth truth) {
    return !!held == truth;
}
} // namespace std

// What a function returns where it has no return statement.
template <bool truth> struct HedgerowMissingReturn {
    template <typename T> operator T &() const {
        alignas(T) static char room[sizeof(T)];
        return *make<typename std::remove_const<T>::type>(room, 0);
    }

private:
    template <typename T> static auto make(void *room, int) -> decltype(new T()) {
        T *made = ::new (room) T();
        return std::is_same<T, bool>::value ? static_cast<T *>(memset(room, truth, 1)) : made;
    }
    template <typename T> static T *make(void *room, ...) { return static_cast<T *>(room); }
};

#if !defined(HEDGEROW_SYSTEM_RAND) && !defined(_WIN32)
// Names that POSIX takes and Windows leaves free.
#include <signal.h>
#include <unistd.h>
#define y0 game_y0
#define y1 game_y1
#define j0 game_j0
#define j1 game_j1
#define gamma game_gamma
#define index game_index
#define random game_random
#define pause game_pause
#define link game_link
#define select game_select
#define sleep game_sleep
#define kill game_kill
#define pipe game_pipe
#define alarm game_alarm
#define nice game_nice
#define timer_t game_timer_t
#define key_t game_key_t
#define mode_t game_mode_t
#endif

#endif
