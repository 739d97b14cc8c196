// What Swift cannot reach in ncurses and the C library: macros, variadics and mutable globals.
#pragma once

#define NCURSES_WIDECHAR 1
#include <locale.h>
#include <ncurses.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "rescue.h"

// Declared by <wchar.h> only under _XOPEN_SOURCE, which a module cannot turn on for itself.
int wcwidth(wchar_t);

static const attr_t postern_bold = A_BOLD;
static const attr_t postern_dim = A_DIM;
static const attr_t postern_italic = A_ITALIC;
static const attr_t postern_reverse = A_REVERSE;
static const attr_t postern_underline = A_UNDERLINE;

// The width of a scalar in UTF-8, whatever the process's own locale is.
static inline int postern_width(unsigned scalar) {
    static locale_t shared;
    locale_t utf8 = __atomic_load_n(&shared, __ATOMIC_ACQUIRE);
    if (!utf8) {
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
        __atomic_store_n(&shared, utf8, __ATOMIC_RELEASE);
    }
    locale_t previous = uselocale(utf8);
    int width = wcwidth((wchar_t)scalar);
    uselocale(previous);
    return width;
}

// Starts ncurses on standard input and output. NULL means that terminfo has no such entry.
static inline SCREEN *postern_open(const char *name) { return newterm(name, stdout, stdin); }

// Declared by <term.h>, which also defines hundreds of macros with names such as `lines`.
int setupterm(const char *, int, int *);

// Loads a terminfo entry and writes nothing to the terminal. False means that there is no such entry.
static inline bool postern_describe(const char *name) {
    int reason;
    return setupterm(name, STDOUT_FILENO, &reason) == OK;
}

static inline WINDOW *postern_window(void) { return stdscr; }

static inline int postern_color_count(void) { return COLORS; }

// A terminfo string, or NULL if the terminal lacks it.
static inline const char *postern_capability(const char *name) {
    const char *value = tigetstr(name);
    return value == (char *)-1 ? NULL : value;
}

// Zero by zero if the terminal does not know its size.
static inline struct winsize postern_window_size(void) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size;
}

// A cell of a spacing scalar and up to three marks. Unused marks are 0.
static inline cchar_t postern_cell(unsigned base, unsigned first, unsigned second, unsigned third, attr_t attributes,
                                   int pair) {
    const wchar_t scalars[] = {(wchar_t)base, (wchar_t)first, (wchar_t)second, (wchar_t)third, 0};
    cchar_t cell;
    if (setcchar(&cell, scalars, attributes, (short)pair, NULL) != OK) setcchar(&cell, L" ", attributes, 0, NULL);
    return cell;
}
