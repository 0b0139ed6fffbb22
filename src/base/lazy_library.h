/* Calls into a library that is loaded on first use. Linking librsvg and libqpdf would treble the
 * start-up time of every command, though only page templates and PDF need them. */
#ifndef SPROUTS_BASE_LAZY_LIBRARY_H
#define SPROUTS_BASE_LAZY_LIBRARY_H

/* Terminates with the loader's message if the library is not installed. Any thread may call it. */
void (*lazy_library_find_function(const char *soname, const char *name))(void);

/* The function must be declared, so that its arguments are checked. */
#define CALL_LAZILY(soname, function, ...)                                                         \
    ((typeof(function) *)lazy_library_find_function(soname, #function))(__VA_ARGS__)

/* The Makefile defines the sonames. */
#define QPDF(function, ...) CALL_LAZILY(QPDF_SONAME, function, __VA_ARGS__)
#define RSVG(function, ...) CALL_LAZILY(RSVG_SONAME, function, __VA_ARGS__)

#endif
