/* What each of the game's C files starts with. They use no C library, so one compiler builds
 * them for every computer in a moment. */

#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)

/* The compiler calls these unasked, and only Windows does not lend them at load time. */
int _fltused, _tls_index;
int DllMainCRTStartup(void) { return 1; }
int _DllMainCRTStartup(void) { return 1; } /* As zig 0.13 spells it. */

void *memset(void *to, int byte, size_t n) {
    while (n--) ((volatile char *)to)[n] = (char)byte;
    return to;
}

void *memcpy(void *to, const void *from, size_t n) {
    while (n--) ((volatile char *)to)[n] = ((const char *)from)[n];
    return to;
}
#else
#define EXPORT __attribute__((visibility("default")))
#endif
